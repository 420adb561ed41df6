/** Programs written against Spark's Java API alone, so that they run on either engine. */
@NullMarked
package io.spindle.examples;

import org.jspecify.annotations.NullMarked;
