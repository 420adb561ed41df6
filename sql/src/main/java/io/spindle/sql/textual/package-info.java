/**
 * What CSV, JSON and plain text have in common: options, compression, lines, malformed records, and
 * values as UTF-8 bytes. A format extends {@link TextualFormat}. Text is read in blocks that are
 * never used again, so string vectors point straight into them.
 */
@NullMarked
package io.spindle.sql.textual;

import org.jspecify.annotations.NullMarked;
