/**
 * {@code spindle submit}. {@link SubmitOptions} turns flags and files into settings, and {@link
 * Launcher} runs an application with them. Local mode loads no class of Hadoop's from here.
 */
@NullMarked
package io.spindle.client.submit;

import org.jspecify.annotations.NullMarked;
