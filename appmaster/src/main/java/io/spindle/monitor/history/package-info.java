/**
 * Event logs: a header, and then a line of JSON for each view whenever it has changed. Start at
 * {@link LogDirectory}.
 */
@NullMarked
package io.spindle.monitor.history;

import org.jspecify.annotations.NullMarked;
