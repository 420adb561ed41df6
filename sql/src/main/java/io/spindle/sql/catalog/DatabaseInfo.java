package io.spindle.sql.catalog;

import java.util.Map;

/**
 * A database.
 *
 * @param name in lower case
 * @param location the folder of its managed tables
 */
public record DatabaseInfo(
    String name, String comment, String location, Map<String, String> properties) {
  /** It always exists. */
  public static final String DEFAULT = "default";
}
