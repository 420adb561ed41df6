/**
 * Functions of JSON and CSV text. Those that convert whole values use the code of the file formats;
 * paths are followed with Jackson's streaming API.
 */
@NullMarked
package io.spindle.sql.function.json;

import org.jspecify.annotations.NullMarked;
