/** The file formats, by name. It is the only package of the file source that knows any of them. */
@NullMarked
package io.spindle.sql.file.formats;

import org.jspecify.annotations.NullMarked;
