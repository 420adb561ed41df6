package io.spindle.container;

import io.spindle.protocol.ToExecutor;
import java.util.Map;

/** What a driver sends an executor process. Closing the connection tells it to exit. */
public sealed interface ToContainer {
  record Welcome(Map<String, String> settings) implements ToContainer {}

  record Tokens(SealedTokens tokens) implements ToContainer {}

  record Message(ToExecutor message) implements ToContainer {}
}
