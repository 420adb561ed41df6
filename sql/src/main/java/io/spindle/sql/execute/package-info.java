/**
 * Runs plans. Start at {@link QueryEngine}. {@link StagePlanner} turns a plan into lineage nodes
 * from the bottom up, and runs each stage as soon as it has been cut off, so that everything above
 * is decided from measured sizes. It all happens on the driver, on behalf of the calling thread.
 */
@NullMarked
package io.spindle.sql.execute;

import org.jspecify.annotations.NullMarked;
