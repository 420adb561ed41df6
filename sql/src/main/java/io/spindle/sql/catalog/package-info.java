/**
 * What is known of databases, tables and partitions, and where it is kept. {@link Metastore} is the
 * interface, and {@link FileMetastore} keeps it in files. Nothing here touches a table's rows.
 */
@NullMarked
package io.spindle.sql.catalog;

import org.jspecify.annotations.NullMarked;
