package io.spindle.monitor.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Optional;

/** Decides who may see the pages. */
@FunctionalInterface
public interface Gate {
  /** What to answer instead, unless the caller may go on. */
  Optional<Reply> refusal(HttpExchange request) throws IOException;

  /** What must follow the port in the address that the owner is given. */
  default String query() {
    return "";
  }
}
