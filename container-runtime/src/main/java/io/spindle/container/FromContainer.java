package io.spindle.container;

import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToDriver;

/**
 * What an executor process sends its driver. It says {@link Hello}, waits for {@link
 * ToContainer.Welcome}, and says {@link Ready}; only then do messages flow. The wait may be long,
 * since executors are started before the program has made its context.
 */
public sealed interface FromContainer {
  record Hello(String executorId) implements FromContainer {}

  record Ready(ExecutorInfo executor) implements FromContainer {}

  record Message(ToDriver message) implements FromContainer {}
}
