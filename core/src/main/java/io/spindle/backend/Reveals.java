package io.spindle.backend;

/** What a job's result tells the program, and so what later jobs must agree with. */
public enum Reveals {
  /** It only guides the engine, as a sample for a sort does. */
  NOTHING,
  /** How many records the nearest shuffle or persisted node has. */
  SIZE,
  /** Something of the records of some partitions. */
  PART,
  /**
   * Something of the records of all partitions, in this job or in the action that it is part of.
   */
  WHOLE
}
