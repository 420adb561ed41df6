/**
 * ORC, decoded from and encoded into vectors a column at a time. Start at {@link OrcFormat}. The
 * library supplies only the messages that describe a file.
 */
@NullMarked
package io.spindle.sql.orc;

import org.jspecify.annotations.NullMarked;
