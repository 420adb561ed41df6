package io.spindle.sql.catalog;

import io.spindle.sql.type.SqlErrors;
import java.util.Locale;

/** The full name of a table or a view, in lower case. */
public record TableName(String database, String table) {
  public static final String CATALOG = "spark_catalog";

  public TableName {
    database = database.toLowerCase(Locale.ROOT);
    table = table.toLowerCase(Locale.ROOT);
  }

  /** Refuses a name for something new, unless it can safely name a folder. */
  public static void check(String name) {
    if (!name.matches("\\w{1,128}")) {
      throw SqlErrors.analysis(
          "INVALID_SCHEMA_OR_RELATION_NAME",
          "`%s` cannot name a table or a database. Use up to 128 letters, digits and underscores.",
          name);
    }
  }

  @Override
  public String toString() {
    return "`%s`.`%s`.`%s`".formatted(CATALOG, database, table);
  }
}
