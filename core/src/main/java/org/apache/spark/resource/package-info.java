/** The type that {@code resources()} names. Spindle schedules no GPUs or other such resources. */
@NullMarked
package org.apache.spark.resource;

import org.jspecify.annotations.NullMarked;
