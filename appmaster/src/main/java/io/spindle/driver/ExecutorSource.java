package io.spindle.driver;

import io.spindle.backend.ExecutorShape;
import io.spindle.conf.Settings;
import io.spindle.monitor.Hosting;
import io.spindle.scheduler.task.Provisioner;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;

/** Provides a driver's executors and carries its messages to them. */
public interface ExecutorSource extends AutoCloseable {
  /** Starts finding executors, and returns once the application has an id. */
  void start(ClusterEvents driver);

  String applicationId();

  /** Asked for once, after {@link #start}. */
  Hosting hosting();

  /** It is asked for before {@link #start}, and used after. */
  default Provisioner provisioner() {
    return Provisioner.FIXED;
  }

  /** The task slots that there will be once every wanted executor has started. */
  int expectedSlots();

  ExecutorShape executorShape(Settings settings);

  /** See {@link io.spindle.backend.Backend#grantAccess}. */
  default void grantAccess(FileSystem fileSystem) throws IOException {}

  /** Stops every executor. */
  @Override
  void close();
}
