package io.spindle.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The driver's reply to a {@link Question}. */
public sealed interface Answer {
  record Yes() implements Answer {}

  record No() implements Answer {}

  record Int(int value) implements Answer {}

  record Text(String value) implements Answer {}

  record Data(byte[] bytes) implements Answer {}

  record InFile(BlockFile file) implements Answer {}

  /** By map partition; null where the output is lost. */
  record MapOutputs(int shuffleId, List<@Nullable MapOutput> outputs) implements Answer {}

  /** The driver could not answer, for a reason that should fail the task. */
  record Refused(String reason) implements Answer {}
}
