/** What listeners are told about executors. */
@NullMarked
package org.apache.spark.scheduler.cluster;

import org.jspecify.annotations.NullMarked;
