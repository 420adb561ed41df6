/** The names by which a program chooses how its records are serialized. */
@NullMarked
package org.apache.spark.serializer;

import org.jspecify.annotations.NullMarked;
