/** Ships users' functions and the lineage around them. Start at {@link StageCodec}. */
@NullMarked
package io.spindle.closure;

import org.jspecify.annotations.NullMarked;
