package io.spindle.sql.jdbc;

import java.io.Serializable;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Opens connections, on the driver or on an executor.
 *
 * @param properties for the JDBC driver, with any password
 * @param timeout of each statement in seconds, or 0
 */
record Connector(
    String url, @Nullable String driverClass, Map<String, String> properties, int timeout)
    implements Serializable {
  /** DriverManager would not see a driver that came with the job's jars. */
  Connection open() throws SQLException {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    Properties given = new Properties();
    given.putAll(properties);
    for (Driver driver :
        driverClass == null
            ? java.util.ServiceLoader.load(Driver.class, loader)
            : List.of(load(driverClass, loader))) {
      Connection connection = driver.connect(url, given);
      if (connection != null) {
        return connection;
      }
    }
    throw new SQLException(
        "No suitable driver for "
            + kind()
            + ". Add its jar with --jars or --packages, and check the option url.",
        "08001");
  }

  private static Driver load(String name, ClassLoader loader) throws SQLException {
    try {
      return Class.forName(name, true, loader)
          .asSubclass(Driver.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new SQLException(
          "The JDBC driver " + name + " cannot be loaded. Add its jar with --jars or --packages.",
          "08001",
          e);
    }
  }

  /** Such as postgresql. Unlike the URL, it holds no password. */
  String kind() {
    return url.replaceFirst("(?is)^(?:jdbc:)?(\\w*).*", "$1").toLowerCase(Locale.ROOT);
  }

  java.sql.PreparedStatement prepare(Connection connection, String sql) throws SQLException {
    java.sql.PreparedStatement statement = connection.prepareStatement(sql);
    if (timeout > 0) {
      statement.setQueryTimeout(timeout);
    }
    return statement;
  }

  void execute(Connection connection, String sql) throws SQLException {
    try (java.sql.PreparedStatement statement = prepare(connection, sql)) {
      statement.execute();
    }
  }

  /** A column's name as this database's SQL has it. */
  String quote(String name) {
    String mark = List.of("mysql", "mariadb").contains(kind()) ? "`" : "\"";
    return mark + name.replace(mark, mark + mark) + mark;
  }

  @Override
  public String toString() {
    return "jdbc:" + kind();
  }
}
