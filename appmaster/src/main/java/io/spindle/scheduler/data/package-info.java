/** Which executors there are and where shuffle output, cached partitions and broadcasts lie. */
@NullMarked
package io.spindle.scheduler.data;

import org.jspecify.annotations.NullMarked;
