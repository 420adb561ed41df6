/**
 * SQL's functions and operators. The analyser calls {@link Functions} and {@link Literals}; the
 * packages below define the functions by topic, with the tools of {@link
 * io.spindle.sql.function.bind}. Each topic is a switch on the name, so a query pays at start-up
 * only for the functions that it uses.
 */
@NullMarked
package io.spindle.sql.function;

import org.jspecify.annotations.NullMarked;
