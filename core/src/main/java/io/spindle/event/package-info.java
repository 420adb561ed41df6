/** What the scheduler reports as it works, for listeners and the status tracker. All immutable. */
@NullMarked
package io.spindle.event;

import org.jspecify.annotations.NullMarked;
