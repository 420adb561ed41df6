package io.spindle.simulation;

import io.spindle.scheduler.task.Provisioner;
import java.util.List;

/** Where simulated executors come from, and who reports their end. */
interface ResourceManager extends Provisioner {
  enum Exit {
    CRASHED,
    OUT_OF_MEMORY,
    PREEMPTED,
    /** The process is still there, but its connection has timed out. */
    HUNG;

    boolean isCharged() {
      return this == CRASHED || this == OUT_OF_MEMORY;
    }
  }

  /** The process has ended, which the driver will hear in due course. */
  void exited(SimulatedExecutor executor, Exit exit);

  /** Gives notice that the executor will be preempted. */
  void warn(SimulatedExecutor executor);

  /** The machine and its executors have stopped. */
  void lost(Machine machine, List<SimulatedExecutor> executors);

  /** Restarts the ResourceManager or loses the ApplicationMaster, if there are such. */
  default void disrupt() {}

  /** Checks that nothing is held beyond the executors that the driver has. */
  default void checkSettled() {}
}
