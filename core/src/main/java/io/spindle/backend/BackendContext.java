package io.spindle.backend;

import io.spindle.codec.ClassNumbers;
import io.spindle.codec.Codecs;
import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What an application gives its backend.
 *
 * @param classes the numbering behind {@code codecs}, for executors to consult
 * @param events called on the scheduler's thread, so it must not wait
 * @param accumulators takes tasks' copies of accumulators
 * @param filesDirectory the driver's directory of added files, which local executors share
 */
public record BackendContext(
    Settings settings,
    Codecs codecs,
    ClassNumbers classes,
    Consumer<EngineEvent> events,
    Accumulators accumulators,
    Path filesDirectory) {
  public BackendContext with(Settings otherSettings, Consumer<EngineEvent> otherEvents) {
    return new BackendContext(
        otherSettings, codecs, classes, otherEvents, accumulators, filesDirectory);
  }
}
