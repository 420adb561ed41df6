/**
 * Real HDFS and YARN daemons in one JVM, on loopback. Start at {@link MiniCluster}. The JVM has
 * Hadoop's server class path and none of the engine, as a NodeManager does; {@code spindle
 * mini-cluster} starts it.
 */
@NullMarked
package io.spindle.minicluster;

import org.jspecify.annotations.NullMarked;
