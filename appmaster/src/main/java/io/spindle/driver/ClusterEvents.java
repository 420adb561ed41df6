package io.spindle.driver;

import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import java.util.function.Consumer;

/** What an {@link ExecutorSource} tells the driver. Thread-safe; no call waits. */
public interface ClusterEvents {
  /**
   * @param link delivers messages in order, and never waits
   */
  void executorAdded(ExecutorInfo executor, Consumer<ToExecutor> link);

  void received(String executorId, ToDriver message);

  /**
   * An unknown or repeated id is ignored.
   *
   * @param causedByApplication whether the loss counts as a failure of the tasks that were running
   */
  void executorLost(String executorId, String reason, boolean causedByApplication);

  /** The executor will soon be taken away, so it should get no more tasks. */
  void executorDraining(String executorId);

  /** The connection has ended. {@link #executorLost} follows once the reason is known. */
  void executorDisconnected(String executorId);

  /** The files on {@code node}, as {@link BlockLocation#node} names it, can no longer be read. */
  void nodeLost(String node, String reason);

  /** There will be no more executors: running and later jobs fail with this reason. */
  void failed(String reason);
}
