/**
 * {@code spindle mini-cluster} and {@code spindle demo}, which need a checkout. The cluster runs in
 * a JVM of its own, which {@link MiniClusterProcess} starts.
 */
@NullMarked
package io.spindle.client.mini;

import org.jspecify.annotations.NullMarked;
