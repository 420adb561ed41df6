/**
 * JSON, for files, Datasets of strings and the functions that convert whole values. Start at {@link
 * JsonFormat}. Text is first checked and indexed on a {@link Tape}; {@link ValueDecoder} then
 * builds one column at a time from it, so values that no query reads cost only the first step.
 */
@NullMarked
package io.spindle.sql.json;

import org.jspecify.annotations.NullMarked;
