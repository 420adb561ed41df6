/**
 * Encodes users' objects so that they come back as Java serialization would return them, only
 * faster.
 *
 * <p>{@link UserObjectCodec} picks one of three ways for each value: field by field for a flat
 * class, Kryo for a graph of classes it is known to treat faithfully, and Java serialization for
 * the rest. A codec belongs to one thread; the {@link ClassPolicy} is shared.
 */
@NullMarked
package io.spindle.codec.object;

import org.jspecify.annotations.NullMarked;
