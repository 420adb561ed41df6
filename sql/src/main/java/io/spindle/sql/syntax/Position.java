package io.spindle.sql.syntax;

/**
 * A place in SQL text.
 *
 * @param line from 1, or 0 for what did not come from text
 * @param column from 0
 */
public record Position(int line, int column) {
  public static final Position NONE = new Position(0, 0);
}
