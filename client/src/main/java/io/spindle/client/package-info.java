/**
 * The {@code spindle} command. Start at {@link Main}, which lists the subcommands. In local and
 * client mode this JVM is also the driver, and {@code bin/spindle} has chosen its options.
 */
@NullMarked
package io.spindle.client;

import org.jspecify.annotations.NullMarked;
