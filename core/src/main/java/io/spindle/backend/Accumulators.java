package io.spindle.backend;

/** Takes tasks' copies of accumulators, on the scheduler's thread. Any call may run user code. */
@FunctionalInterface
public interface Accumulators {
  Update offer(Object copy);

  /** An update that may yet be taken back. It gets exactly one of the two calls. */
  interface Update {
    void confirm();

    void retract();
  }
}
