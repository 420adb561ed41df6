/** Local mode: the same driver and executor as on a cluster, in one JVM and with no network. */
@NullMarked
package io.spindle.local;

import org.jspecify.annotations.NullMarked;
