/**
 * Actions: what each task sends back, and how the driver merges it. Start at {@link Actions}.
 * Results are merged on the caller's thread in partition order, so they never depend on timing.
 */
@NullMarked
package io.spindle.operator.action;

import org.jspecify.annotations.NullMarked;
