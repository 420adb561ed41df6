/**
 * A program that {@code bin/spindle} runs once, to keep the classes that it loads in a class-data
 * archive. Start at {@link Rehearsal}.
 */
@NullMarked
package io.spindle.client.rehearsal;

import org.jspecify.annotations.NullMarked;
