package io.spindle.monitor.web;

import java.io.IOException;
import java.util.Optional;

import com.sun.net.httpserver.HttpExchange;

/** Decides who may see the pages. */
@FunctionalInterface
public interface Gate {
  /** What to answer instead, unless the caller may go on. */
  Optional<Reply> refusal(HttpExchange request) throws IOException;
}
