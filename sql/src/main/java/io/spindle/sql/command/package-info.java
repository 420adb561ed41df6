/**
 * Runs SQL statements in a session. Start at {@link Statements}. Files change before the catalog
 * names them, and go only after it has ceased to, so a crash can leave files over but no table
 * without its rows.
 */
@NullMarked
package io.spindle.sql.command;

import org.jspecify.annotations.NullMarked;
