package io.spindle.simulation;

import io.spindle.scheduler.task.Provisioner;
import java.util.List;

/** Where simulated executors come from, and who reports their end. */
interface ResourceManager extends Provisioner {
  enum Exit {
    CRASHED,
    OUT_OF_MEMORY,
    PREEMPTED
  }

  /** The process has ended, which the driver will hear in due course. */
  void exited(SimulatedExecutor executor, Exit exit);

  /** Gives notice that the executor will be preempted. */
  void warn(SimulatedExecutor executor);

  /** The machine and its executors have stopped. */
  void lost(Machine machine, List<SimulatedExecutor> executors);
}
