package io.spindle.scheduler.task;

/** The time, which a simulation replaces. */
public interface Clock {
  Clock SYSTEM =
      new Clock() {
        @Override
        public long nanos() {
          return System.nanoTime();
        }

        @Override
        public long wallMillis() {
          return System.currentTimeMillis();
        }
      };

  /** For waits and durations; it never goes back. */
  long nanos();

  /** For reports. */
  long wallMillis();
}
