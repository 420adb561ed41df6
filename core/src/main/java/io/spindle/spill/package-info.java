/**
 * Records on disk. {@link FrameWriter} and {@link FrameReader} are the one format of shuffle
 * output, spills and cached blocks; {@link Buckets} holds partitioned records and spills them when
 * memory is refused. Each object belongs to one task's thread unless it says otherwise.
 */
@NullMarked
package io.spindle.spill;

import org.jspecify.annotations.NullMarked;
