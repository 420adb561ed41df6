/**
 * Turns records into bytes that can be moved, compared and skipped without being decoded.
 *
 * <p>Start at {@link RecordCodec}; {@link Tags} is the format. A codec, writer or reader belongs to
 * one thread at a time. Readers trust their input, so bytes from a disk or a network must have
 * passed a checksum first.
 */
@NullMarked
package io.spindle.codec;

import org.jspecify.annotations.NullMarked;
