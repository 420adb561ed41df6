/** The record type of {@code binaryFiles}. */
@NullMarked
package org.apache.spark.input;

import org.jspecify.annotations.NullMarked;
