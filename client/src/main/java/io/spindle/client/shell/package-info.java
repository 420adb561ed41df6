/**
 * The SQL shell. {@link SqlCommand} reads its options and launches {@link SqlShell} like any other
 * program.
 */
@NullMarked
package io.spindle.client.shell;

import org.jspecify.annotations.NullMarked;
