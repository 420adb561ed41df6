package io.spindle.sql.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/** Moves values, as rows hold them, to and from a JDBC driver. For one thread. */
final class JdbcValues {
  private final String database;

  /** A timestamp without a zone is on the session's clock, whatever zone this JVM has. */
  private final java.util.Calendar clock;

  JdbcValues(String database, ZoneId zone) {
    this.database = database;
    this.clock = new java.util.GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
  }

  @Nullable Object get(ResultSet rows, int column, DataType type) throws SQLException {
    Object value =
        switch (JdbcTypes.codeOf(type)) {
          case BOOLEAN -> rows.getBoolean(column);
          case SMALLINT ->
              type instanceof ByteType
                  ? (Object) rows.getByte(column)
                  : (Object) rows.getShort(column);
          case INTEGER -> rows.getInt(column);
          case BIGINT -> rows.getLong(column);
          case REAL -> rows.getFloat(column);
          case DOUBLE -> rows.getDouble(column);
          case DECIMAL -> rows.getBigDecimal(column);
          case VARBINARY -> rows.getBytes(column);
          case DATE -> rows.getDate(column);
          case TIMESTAMP ->
              type instanceof TimestampType
                  ? rows.getTimestamp(column, clock)
                  : rows.getObject(column, LocalDateTime.class);
          case ARRAY -> elementsOf(rows.getArray(column), ((ArrayType) type).elementType());
          default -> rows.getString(column);
        };
    return rows.wasNull() ? null : value;
  }

  private @Nullable List<@Nullable Object> elementsOf(java.sql.@Nullable Array array, DataType type)
      throws SQLException {
    if (array == null) {
      return null;
    }
    List<@Nullable Object> elements = new ArrayList<>();
    try (ResultSet rows = array.getResultSet()) {
      while (rows.next()) {
        elements.add(get(rows, 2, type));
      }
    }
    return elements;
  }

  void set(PreparedStatement statement, int parameter, @Nullable Object value, DataType type)
      throws SQLException {
    if (value == null) {
      statement.setNull(parameter, JdbcTypes.codeOf(type).getVendorTypeNumber());
    } else if (value instanceof java.sql.Timestamp timestamp) {
      statement.setTimestamp(parameter, timestamp, clock);
    } else if (type instanceof ArrayType array) {
      DataType element = array.elementType();
      String name =
          JdbcTypes.nameOf(element, database).replaceFirst("\\(.*", "").toLowerCase(Locale.ROOT);
      statement.setArray(
          parameter,
          statement
              .getConnection()
              .createArrayOf(
                  name,
                  requireNonNull(RowFactory.create(value).getList(0))
                      .toArray(element instanceof BinaryType ? new byte[0][] : new Object[0])));
    } else {
      statement.setObject(parameter, value);
    }
  }
}
