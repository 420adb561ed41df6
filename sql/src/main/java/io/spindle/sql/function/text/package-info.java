/**
 * Functions of strings and binaries. The common ones work on UTF-8 bytes, and give views where they
 * can.
 */
@NullMarked
package io.spindle.sql.function.text;

import org.jspecify.annotations.NullMarked;
