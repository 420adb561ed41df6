/**
 * Functions of arrays, maps and structs. Values stay in their vectors, and are handled as {@link
 * io.spindle.sql.value.Cell}s.
 */
@NullMarked
package io.spindle.sql.function.collection;

import org.jspecify.annotations.NullMarked;
