/**
 * What it takes to start a JVM in a container: its size, options, files and command. The submitter
 * uses this for the ApplicationMaster, and that for executors. Start at {@link LaunchContexts}.
 * Everything here is immutable.
 */
@NullMarked
package io.spindle.yarn.launch;

import org.jspecify.annotations.NullMarked;
