/** Where Spark keeps the exception for SQL text that cannot be read. */
@NullMarked
package org.apache.spark.sql.catalyst.parser;

import org.jspecify.annotations.NullMarked;
