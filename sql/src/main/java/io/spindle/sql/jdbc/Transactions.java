package io.spindle.sql.jdbc;

import java.sql.Connection;
import java.sql.SQLException;

/** Runs work on a connection so that all of it takes effect or none. */
final class Transactions {
  private Transactions() {}

  @FunctionalInterface
  interface Work {
    void run() throws SQLException;
  }

  static void run(Connection connection, Work work) throws SQLException {
    if (!connection.getMetaData().supportsTransactions()) {
      work.run();
      return;
    }
    connection.setAutoCommit(false);
    try {
      work.run();
      connection.commit();
    } catch (Throwable failure) {
      // Some drivers commit when a connection is closed.
      undo(
          failure,
          () -> {
            connection.rollback();
            connection.setAutoCommit(true);
          });
      throw failure;
    }
    connection.setAutoCommit(true);
  }

  /** Runs a clean-up, whose own failure must not hide the one that led to it. */
  static void undo(Throwable failure, Work cleanUp) {
    try {
      cleanUp.run();
    } catch (SQLException e) {
      failure.addSuppressed(e);
    }
  }
}
