package io.spindle.monitor.web;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** What a server shows, by the names that stand in its URLs. */
public interface Applications {
  /** Newest first. */
  Map<String, View.App> list() throws IOException;

  Optional<Views> find(String name) throws IOException;

  /** The running application that has the server to itself, if there is one. */
  default Optional<String> live() {
    return Optional.empty();
  }
}
