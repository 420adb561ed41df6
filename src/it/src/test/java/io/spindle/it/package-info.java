/** Tests of the whole product, through {@code bin/spindle} and on real HDFS and YARN daemons. */
@NullMarked
package io.spindle.it;

import org.jspecify.annotations.NullMarked;
