/** The implementations of {@link org.apache.spark.sql.Row} that jobs construct by name. */
@NullMarked
package org.apache.spark.sql.catalyst.expressions;

import org.jspecify.annotations.NullMarked;
