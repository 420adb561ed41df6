/** Helpers for the trees and lists of planning, which know nothing of SQL. */
@NullMarked
package io.spindle.sql.support;

import org.jspecify.annotations.NullMarked;
