package io.spindle.sql.catalog;

import io.spindle.sql.type.SqlErrors;

/** The failures that several parts of the catalog have in common. Each throws at once. */
public final class CatalogErrors {
  private CatalogErrors() {}

  public static RuntimeException noDatabase(String name) {
    return SqlErrors.analysis(
        "SCHEMA_NOT_FOUND", "There is no database `%s`. SHOW DATABASES lists them.", name);
  }

  public static RuntimeException noTable(TableName name) {
    return SqlErrors.analysis(
        "TABLE_OR_VIEW_NOT_FOUND", "There is no table or view %s. SHOW TABLES lists them.", name);
  }

  public static RuntimeException tableExists(TableName name) {
    return SqlErrors.analysis(
        "TABLE_OR_VIEW_ALREADY_EXISTS",
        "There is already a table or view %s. Drop it, choose another name, or add IF NOT EXISTS.",
        name);
  }

  public static RuntimeException replaced(TableName name) {
    return SqlErrors.analysis(
        "INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS",
        "The table %s has been dropped, moved or given other columns since this query was made. Make the query again.",
        name);
  }

  public static RuntimeException locationExists(TableName name, String location) {
    return SqlErrors.runtime(
        "LOCATION_ALREADY_EXISTS",
        "The table %s cannot have the folder %s, which holds files already. Remove them, or take them on with CREATE TABLE ... LOCATION.",
        name,
        location);
  }

  /** The files of a table, for a statement that needs some. */
  public static TableInfo.InFiles filesOf(TableInfo table, String statement) {
    if (table.content() instanceof TableInfo.InFiles files) {
      return files;
    }
    throw SqlErrors.analysis(
        "EXPECT_TABLE_NOT_VIEW.NO_ALTERNATIVE",
        "%s needs a table of files, which %s is not.",
        statement,
        table.name());
  }
}
