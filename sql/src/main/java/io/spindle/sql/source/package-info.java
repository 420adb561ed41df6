/** What a query needs from a table, and the tables that need no files. Start at {@link Table}. */
@NullMarked
package io.spindle.sql.source;

import org.jspecify.annotations.NullMarked;
