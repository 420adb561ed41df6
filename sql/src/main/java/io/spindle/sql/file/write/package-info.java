/**
 * Writes a query's rows as files. Start at {@link FileWrite}. Tasks write into a private folder
 * under names of their own, so any of them may run twice; the driver then publishes the files of
 * the attempts that counted.
 */
@NullMarked
package io.spindle.sql.file.write;

import org.jspecify.annotations.NullMarked;
