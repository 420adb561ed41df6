/**
 * The border between vectors and what users hold: rows of Java objects, and the text of {@code
 * show}.
 */
@NullMarked
package io.spindle.sql.row;

import org.jspecify.annotations.NullMarked;
