package io.spindle.shared;

/** An accumulator that can undo a merge, and so can show a task's update before the job ends. */
public interface Retractable<A> {
  void retract(A merged);
}
