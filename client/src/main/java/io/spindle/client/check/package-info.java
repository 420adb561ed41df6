/**
 * The {@code check} command, which reads an application's jars and runs none of their code. Start
 * at {@link CheckCommand}. It uses one thread.
 */
@NullMarked
package io.spindle.client.check;

import org.jspecify.annotations.NullMarked;
