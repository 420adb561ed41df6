/**
 * Single values: their arithmetic, their text, and their way into and out of vectors. Start at
 * {@link Values}. Functions, casts and file formats share these, so that each rule is written once.
 * Nothing here keeps state.
 */
@NullMarked
package io.spindle.sql.value;

import org.jspecify.annotations.NullMarked;
