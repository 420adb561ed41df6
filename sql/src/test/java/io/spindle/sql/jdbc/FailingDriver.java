package io.spindle.sql.jdbc;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands before the real driver, and loses the connection before or after one statement. */
public final class FailingDriver extends org.postgresql.Driver {
  /** Counts down before and after each statement and commit. The one that reaches zero fails. */
  static final AtomicInteger STEPS_LEFT = new AtomicInteger(-1);

  @Override
  public Connection connect(String url, Properties properties) throws SQLException {
    Connection real = DriverManager.getConnection(url, properties);
    return wrap(Connection.class, real, real);
  }

  private static <T> T wrap(Class<T> type, T real, Connection connection) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              boolean isStep = method.getName().matches("execute.*|commit");
              step(isStep, connection);
              Object result;
              try {
                result = method.invoke(real, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
              step(isStep, connection);
              return result instanceof PreparedStatement statement
                  ? wrap(PreparedStatement.class, statement, connection)
                  : result;
            }));
  }

  private static void step(boolean isStep, Connection connection) throws SQLException {
    if (isStep && STEPS_LEFT.decrementAndGet() == 0) {
      connection.abort(Runnable::run);
      throw new SQLException("The connection is lost.", "08006");
    }
  }
}
