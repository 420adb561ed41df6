/**
 * The running application, as the driver's program sees it. Start at {@link Application}; {@link
 * Jobs} runs its actions. Everything here is called on users' threads and is thread-safe.
 */
@NullMarked
package io.spindle.application;

import org.jspecify.annotations.NullMarked;
