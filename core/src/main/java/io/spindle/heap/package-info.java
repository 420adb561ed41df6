/** What the engine can learn of users' objects on the heap: their size, and when they are gone. */
@NullMarked
package io.spindle.heap;

import org.jspecify.annotations.NullMarked;
