package io.spindle.driver;

/** Provides a driver's executors and carries its messages to them. */
public interface ExecutorSource extends AutoCloseable {
  /** Starts finding executors, and returns once the application has an id. */
  void start(ClusterEvents driver);

  String applicationId();

  /** The task slots that there will be once every wanted executor has started. */
  int expectedSlots();

  /** Stops every executor. */
  @Override
  void close();
}
