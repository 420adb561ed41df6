/**
 * Typed settings. A {@link Setting} is declared once, in the package that reads it, and read from
 * {@link Settings}. Everything here is immutable.
 */
@NullMarked
package io.spindle.conf;

import org.jspecify.annotations.NullMarked;
