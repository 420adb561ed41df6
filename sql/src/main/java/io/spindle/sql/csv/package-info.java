/**
 * CSV, for files, Datasets of strings and the CSV functions. Start at {@link CsvFormat}. {@link
 * Records} cuts a block of text into fields without copying them, and leaves whatever is unusual to
 * {@link RecordScanner}; {@link CsvDecoder} then converts one column at a time.
 */
@NullMarked
package io.spindle.sql.csv;

import org.jspecify.annotations.NullMarked;
