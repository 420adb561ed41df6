/**
 * Statistics, histograms and estimates. Start at {@link Statistics}. Tasks summarise their
 * partitions, and the caller's thread merges the summaries in partition order.
 */
@NullMarked
package io.spindle.operator.numeric;

import org.jspecify.annotations.NullMarked;
