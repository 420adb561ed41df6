/**
 * Tables of other databases. {@link JdbcTable} reads one and {@link JdbcWrite} writes one. Values
 * travel as parameters and column names are quoted; the options that hold SQL are sent as they are.
 */
@NullMarked
package io.spindle.sql.jdbc;

import org.jspecify.annotations.NullMarked;
