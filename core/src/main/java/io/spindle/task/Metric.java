package io.spindle.task;

/** What a task measures. */
public enum Metric {
  RUN_NANOS,
  INPUT_RECORDS,
  INPUT_BYTES,
  OUTPUT_RECORDS,
  OUTPUT_BYTES,
  SHUFFLE_READ_BYTES,
  SHUFFLE_REMOTE_BYTES,
  SHUFFLE_WRITE_RECORDS,
  SHUFFLE_WRITE_BYTES,
  SPILLED_BYTES,
  RESULT_BYTES,
  GC_MILLIS,
  /** A level of its executor's, so a sum of these means nothing. */
  PEAK_HEAP_BYTES
}
