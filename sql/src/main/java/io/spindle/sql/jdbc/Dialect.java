package io.spindle.sql.jdbc;

import java.util.List;

/** The SQL in which databases differ. Their types are in {@link JdbcTypes}. */
enum Dialect {
  POSTGRESQL,
  MYSQL,
  SQLSERVER,
  ORACLE,
  DB2,
  DERBY,
  OTHER;

  /**
   * @param scheme what follows {@code jdbc:} in a URL, in lower case
   */
  static Dialect of(String scheme) {
    return switch (scheme) {
      case "postgresql" -> POSTGRESQL;
      case "mysql", "mariadb" -> MYSQL;
      case "sqlserver" -> SQLSERVER;
      case "oracle" -> ORACLE;
      case "db2" -> DB2;
      case "derby" -> DERBY;
      default -> OTHER;
    };
  }

  String quote(String name) {
    String mark = this == MYSQL ? "`" : "\"";
    return mark + name.replace(mark, mark + mark) + mark;
  }

  /**
   * PostgreSQL publishes every logged table to the subscribers of FOR ALL TABLES, which then stop
   * because they lack it.
   */
  String createScratch(TargetName table) {
    return (this == POSTGRESQL ? "CREATE UNLOGGED TABLE " : "CREATE TABLE ") + table;
  }

  /**
   * Makes an empty staging table with the types and character sets of another's columns. The outer
   * join takes NOT NULL and identity from them, so that a null can stand for a key yet to be
   * generated.
   */
  String createScratchLike(TargetName table, TargetName model, List<String> columns) {
    String select =
        "SELECT b."
            + String.join(", b.", columns)
            + ", "
            + Long.MAX_VALUE
            + " AS "
            + Inserter.ATTEMPT;
    String from = " FROM %s a LEFT JOIN %s b ON 1=0 WHERE 1=0".formatted(model, model);
    return switch (this) {
      case SQLSERVER -> select + " INTO " + table + from;
      case DB2, DERBY -> createScratch(table) + " AS (" + select + from + ") WITH NO DATA";
      default -> createScratch(table) + " AS " + select + from;
    };
  }

  boolean rollsBackTruncate() {
    return this == POSTGRESQL || this == SQLSERVER;
  }

  String truncate(TargetName table, boolean cascades) {
    String cascade = cascades ? " CASCADE" : "";
    return switch (this) {
      case POSTGRESQL -> "TRUNCATE TABLE ONLY " + table + cascade;
      case ORACLE -> "TRUNCATE TABLE " + table + cascade;
      case DB2 -> "TRUNCATE TABLE " + table + " IMMEDIATE";
      default -> "TRUNCATE TABLE " + table;
    };
  }

  String rename(TargetName from, TargetName to) {
    return "ALTER TABLE %s RENAME TO %s".formatted(from, this == MYSQL ? to : to.last());
  }

  /** No statement where there is no way to comment on a table. */
  List<String> comment(TargetName table, String comment) {
    if (comment.isEmpty()) {
      return List.of();
    }
    String plain = "'" + comment.replace("'", "''") + "'";
    String escaped = plain.replace("\\", "\\\\");
    return switch (this) {
      case MYSQL -> List.of("ALTER TABLE " + table + " COMMENT = " + escaped);
      case POSTGRESQL -> List.of("COMMENT ON TABLE " + table + " IS E" + escaped);
      case ORACLE, DB2 -> List.of("COMMENT ON TABLE " + table + " IS " + plain);
      default -> List.of();
    };
  }
}
