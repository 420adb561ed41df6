/**
 * Turns SQL text into syntax trees and types. Start at {@link SqlText}; the grammar is {@code
 * Sql.g4}. Each call has its own lexer and parser, so any thread may parse.
 */
@NullMarked
package io.spindle.sql.parse;

import org.jspecify.annotations.NullMarked;
