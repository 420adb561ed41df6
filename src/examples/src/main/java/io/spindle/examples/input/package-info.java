/** Turns the examples' arguments into their input: a file's lines, or as many made-up ones. */
@NullMarked
package io.spindle.examples.input;

import org.jspecify.annotations.NullMarked;
