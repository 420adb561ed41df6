package io.spindle.protocol;

import java.util.List;
import java.util.Map;

/** What the driver tells an executor. */
public sealed interface ToExecutor {
  /**
   * The code of one stage attempt, sent once before its first task.
   *
   * @param shareable whether the executor's tasks may share one deserialized copy
   * @param inputs the outputs of the shuffles it reads, where they are few enough to send unasked
   * @param cacheVersions by node, the {@link BlockId#version} to use where it is not 0
   * @param inlineLimit the most bytes of a map output that go to the driver instead of a file
   */
  record StageCode(
      int codeId,
      int stageId,
      int stageAttempt,
      int partitionCount,
      List<byte[]> work,
      boolean shareable,
      Map<String, String> properties,
      List<Answer.MapOutputs> inputs,
      Map<Integer, Long> cacheVersions,
      int inlineLimit)
      implements ToExecutor {}

  /** No more tasks of this stage attempt will come. */
  record ForgetStage(int codeId) implements ToExecutor {}

  /** Tasks to run in this order, as slots come free. */
  record Launch(List<TaskSpec> tasks) implements ToExecutor {}

  record TaskSpec(long taskId, int codeId, int partition, int attempt, List<SourceInput> inputs) {}

  /** The encoded description of a partition of a source. */
  record SourceInput(BlockId source, List<byte[]> records) {}

  record Kill(long taskId, String reason, boolean interrupt) implements ToExecutor {}

  /** Asks for tasks back that have not started, because another executor is idle. */
  record Recall() implements ToExecutor {}

  record AddFile(String name, long broadcastId, boolean jar) implements ToExecutor {}

  record Reply(long questionId, Answer answer) implements ToExecutor {}

  /** Asks for something whose end the driver waits for. */
  record Order(long orderId, Chore chore) implements ToExecutor {}
}
