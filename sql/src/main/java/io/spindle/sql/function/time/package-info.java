/**
 * Functions of dates, timestamps and intervals. Each call carries the session's time zone, whatever
 * zone its JVM has.
 */
@NullMarked
package io.spindle.sql.function.time;

import org.jspecify.annotations.NullMarked;
