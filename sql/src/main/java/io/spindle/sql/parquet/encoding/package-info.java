/**
 * Parquet's value encodings and codecs, over whole pages. Decoders load eight bytes at a time
 * without bounds checks: they check a {@link Slice} once, and its array has room to spare after it.
 */
@NullMarked
package io.spindle.sql.parquet.encoding;

import org.jspecify.annotations.NullMarked;
