/**
 * Functions of JSON text, on Jackson's streaming API. {@link JsonReader} and {@link JsonWriter}
 * convert whole values.
 */
@NullMarked
package io.spindle.sql.function.json;

import org.jspecify.annotations.NullMarked;
