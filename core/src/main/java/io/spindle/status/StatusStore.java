package io.spindle.status;

import io.spindle.event.EngineEvent;

public final class StatusStore {
  public void accept(EngineEvent event) {}
}
