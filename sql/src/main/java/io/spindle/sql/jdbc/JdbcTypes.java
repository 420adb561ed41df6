package io.spindle.sql.jdbc;

import io.spindle.sql.type.DecimalTypes;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import java.sql.JDBCType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.sql.types.VarcharType;

/** Between SQL's types and a database's. */
final class JdbcTypes {
  private JdbcTypes() {}

  static DataType read(ResultSetMetaData columns, int column, boolean prefersLocalTimes)
      throws SQLException {
    String name = columns.getColumnTypeName(column).toLowerCase(Locale.ROOT);
    int precision = columns.getPrecision(column);
    int scale = columns.getScale(column);
    DataType timestamp = prefersLocalTimes ? Types.TIMESTAMP_NTZ : Types.TIMESTAMP;
    return switch (columns.getColumnType(column)) {
      case java.sql.Types.BOOLEAN -> Types.BOOLEAN;
      case java.sql.Types.BIT -> precision > 1 ? Types.BINARY : Types.BOOLEAN;
      case java.sql.Types.TINYINT -> Types.INT;
      case java.sql.Types.SMALLINT -> name.equals("int2") ? Types.SHORT : Types.INT;
      case java.sql.Types.INTEGER -> columns.isSigned(column) ? Types.INT : Types.LONG;
      case java.sql.Types.BIGINT ->
          columns.isSigned(column) ? Types.LONG : DataTypes.createDecimalType(20, 0);
      case java.sql.Types.REAL -> Types.FLOAT;
      case java.sql.Types.FLOAT, java.sql.Types.DOUBLE ->
          name.equals("money") ? Types.STRING : Types.DOUBLE;
      case java.sql.Types.DECIMAL, java.sql.Types.NUMERIC -> decimal(precision, scale);
      case java.sql.Types.BINARY,
          java.sql.Types.VARBINARY,
          java.sql.Types.LONGVARBINARY,
          java.sql.Types.BLOB ->
          Types.BINARY;
      case java.sql.Types.DATE -> Types.DATE;
      case java.sql.Types.TIMESTAMP -> name.equals("timestamptz") ? Types.TIMESTAMP : timestamp;
      case java.sql.Types.TIME, java.sql.Types.TIMESTAMP_WITH_TIMEZONE -> Types.TIMESTAMP;
      case java.sql.Types.ARRAY -> new ArrayType(elementOf(name, precision, scale), true);
      default -> Types.STRING;
    };
  }

  private static DataType decimal(int precision, int scale) {
    if (precision <= 0 || scale < -DecimalTypes.MAX_DIGITS) {
      return DataTypes.createDecimalType(DecimalTypes.MAX_DIGITS, 18);
    }
    int digits = Math.max(precision - Math.min(0, scale), scale);
    return DataTypes.createDecimalType(
        Math.min(digits, DecimalTypes.MAX_DIGITS),
        Math.max(0, scale - Math.max(0, digits - DecimalTypes.MAX_DIGITS)));
  }

  /** PostgreSQL names an array after its elements. */
  private static DataType elementOf(String array, int precision, int scale) {
    return switch (array) {
      case "_bool" -> Types.BOOLEAN;
      case "_int2" -> Types.SHORT;
      case "_int4" -> Types.INT;
      case "_int8" -> Types.LONG;
      case "_float4" -> Types.FLOAT;
      case "_float8" -> Types.DOUBLE;
      case "_numeric" -> decimal(precision, scale);
      case "_bytea" -> Types.BINARY;
      case "_date" -> Types.DATE;
      case "_timestamp", "_timestamptz" -> Types.TIMESTAMP;
      default -> Types.STRING;
    };
  }

  static JDBCType codeOf(DataType type) {
    return switch (type instanceof DecimalType
        ? "decimal"
        : type instanceof StringType ? "string" : type.typeName()) {
      case "boolean" -> JDBCType.BOOLEAN;
      case "byte", "short" -> JDBCType.SMALLINT;
      case "integer" -> JDBCType.INTEGER;
      case "long" -> JDBCType.BIGINT;
      case "float" -> JDBCType.REAL;
      case "double" -> JDBCType.DOUBLE;
      case "decimal" -> JDBCType.DECIMAL;
      case "string" -> JDBCType.VARCHAR;
      case "binary" -> JDBCType.VARBINARY;
      case "date" -> JDBCType.DATE;
      case "timestamp", "timestamp_ntz" -> JDBCType.TIMESTAMP;
      case "array" -> JDBCType.ARRAY;
      default ->
          throw SqlErrors.analysis(
              "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE",
              "JDBC has no type for %s. Turn the column into a string, such as with to_json.",
              type.sql());
    };
  }

  /**
   * The type of a new column.
   *
   * @param database as {@link Connector#kind} gives it
   */
  static String nameOf(DataType type, String database) {
    String kind = database.equals("mariadb") ? "mysql" : database;
    if (type instanceof DecimalType || type instanceof CharType || type instanceof VarcharType) {
      return type.sql();
    } else if (type instanceof ArrayType array) {
      return nameOf(array.elementType(), kind) + (kind.equals("postgresql") ? "[]" : " ARRAY");
    }
    return switch (codeOf(type)) {
      case BOOLEAN ->
          Map.of("sqlserver", "BIT", "oracle", "NUMBER(1)").getOrDefault(kind, "BOOLEAN");
      case BIGINT -> kind.equals("oracle") ? "NUMBER(19)" : "BIGINT";
      case REAL -> kind.equals("mysql") ? "FLOAT" : "REAL";
      case DOUBLE -> "DOUBLE PRECISION";
      case VARCHAR ->
          Map.of(
                  "mysql",
                  "LONGTEXT",
                  "sqlserver",
                  "NVARCHAR(MAX)",
                  "oracle",
                  "VARCHAR2(4000)",
                  "derby",
                  "CLOB",
                  "db2",
                  "CLOB")
              .getOrDefault(kind, "TEXT");
      case VARBINARY ->
          Map.of("postgresql", "BYTEA", "mysql", "LONGBLOB", "sqlserver", "VARBINARY(MAX)")
              .getOrDefault(kind, "BLOB");
      case TIMESTAMP ->
          (type instanceof TimestampType
                  ? Map.of(
                      "postgresql",
                      "TIMESTAMP WITH TIME ZONE",
                      "mysql",
                      "TIMESTAMP(6)",
                      "sqlserver",
                      "DATETIME2")
                  : Map.of("mysql", "DATETIME(6)", "sqlserver", "DATETIME2"))
              .getOrDefault(kind, "TIMESTAMP");
      default -> codeOf(type).getName();
    };
  }
}
