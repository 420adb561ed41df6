/** The shapes of users' functions of one row, by their number of arguments. */
@NullMarked
package org.apache.spark.sql.api.java;

import org.jspecify.annotations.NullMarked;
