/**
 * Decides which rows of a file cannot pass a query's filters, from the bounds that the file keeps.
 * Start at {@link Skipping}. Whatever is in doubt is read.
 */
@NullMarked
package io.spindle.sql.file.skip;

import org.jspecify.annotations.NullMarked;
