package io.spindle.status;

import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;

public final class ListenerBus {
  public ListenerBus(Settings settings, ClassLoader loader) {}

  public void accept(EngineEvent event) {}

  public void applicationStarted(String name, String id, long time, String user) {}

  public void applicationEnded() {}

  public void unpersisted(int nodeId) {}
}
