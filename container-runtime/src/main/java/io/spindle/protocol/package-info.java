/**
 * The messages between the driver and an executor. Local mode hands them over as objects and a
 * cluster encodes them; either way they arrive in order and nobody changes them.
 */
@NullMarked
package io.spindle.protocol;

import org.jspecify.annotations.NullMarked;
