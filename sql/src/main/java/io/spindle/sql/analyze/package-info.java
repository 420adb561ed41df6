/**
 * Gives names their meaning: turns syntax into typed plans, bottom-up, one relation from another.
 * Start at {@link Analyzer} for SQL text and at {@link Steps} for DataFrame calls; both end in
 * {@link Selection} and {@link Resolver}.
 */
@NullMarked
package io.spindle.sql.analyze;

import org.jspecify.annotations.NullMarked;
