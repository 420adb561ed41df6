/**
 * How functions are defined: a {@link ScalarFunction} rewrites its {@link Arguments} into an
 * expression, and a {@link Builtin} adds a kernel. Only a function's name travels to executors,
 * which look the kernel up again.
 */
@NullMarked
package io.spindle.sql.function.bind;

import org.jspecify.annotations.NullMarked;
