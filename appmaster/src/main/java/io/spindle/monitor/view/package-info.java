/**
 * What is known of an application, as immutable values. Pages, the REST API, metrics, advice and
 * the event log all come from these. Start at {@link View}.
 */
@NullMarked
package io.spindle.monitor.view;

import org.jspecify.annotations.NullMarked;
