/** Estimates how much heap users' objects take, so that they can be charged to a memory account. */
@NullMarked
package io.spindle.heap;

import org.jspecify.annotations.NullMarked;
