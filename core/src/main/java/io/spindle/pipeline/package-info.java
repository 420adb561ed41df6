/**
 * Moves records through users' functions at the speed of a hand-written loop.
 *
 * <p>A {@link Step} can be pulled through an iterator or, faster, pushed into a {@link Sink}.
 * {@link Specializer} gives each step classes of its own, so that the JIT can inline the chain.
 */
@NullMarked
package io.spindle.pipeline;

import org.jspecify.annotations.NullMarked;
