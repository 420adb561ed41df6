/**
 * Tables that are files, whatever their format: listing, partition folders, splits and the scan.
 * Start at {@link FileTable}. A format plugs in through {@link FileFormat}.
 */
@NullMarked
package io.spindle.sql.file;

import org.jspecify.annotations.NullMarked;
