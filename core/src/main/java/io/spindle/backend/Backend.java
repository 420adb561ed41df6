package io.spindle.backend;

import io.spindle.event.EngineEvent;
import io.spindle.lineage.Node;
import io.spindle.task.ExecutorServices;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileSystem;

/** Runs one application's jobs. Thread-safe. */
public interface Backend extends AutoCloseable {
  String applicationId();

  /** The number of task slots that the application has or expects. */
  int defaultParallelism();

  ExecutorShape executorShape();

  /** Starts a job whose node's partition count is already known, and returns at once. */
  void submit(Job job, JobObserver observer);

  /** Fails the running jobs that {@code which} selects, and kills their tasks. */
  void cancel(Predicate<Job> which, String reason);

  /** Drops a node's cached partitions; completes when every executor has. */
  CompletableFuture<Void> unpersist(int nodeId);

  /** Offers a broadcast's bytes, in pieces of a few MiB, to {@link ExecutorServices#broadcast}. */
  void publishBroadcast(long broadcastId, List<byte[]> pieces);

  /** Drops executors' copies of a broadcast and, if {@code forGood}, the driver's too. */
  CompletableFuture<Void> dropBroadcast(long broadcastId, boolean forGood);

  /**
   * Has executors write a published broadcast's bytes to {@code name}, a path under {@link
   * ExecutorServices#filesDirectory}, before any later stage; a jar also joins their class path.
   */
  void addFile(String name, long broadcastId, boolean jar);

  /** The hosts on which a partition is cached or its input lies. */
  List<String> preferredHosts(Node<?> node, int partition);

  /**
   * Lets later tasks use a file system that wants a delegation token, if the driver can get one.
   */
  void grantAccess(FileSystem fileSystem) throws IOException;

  /** Tells the pages and the event log of something that the scheduler does not see. */
  void report(EngineEvent event);

  /** The address of the application's pages, if it has any. */
  Optional<String> pages();

  /** Fails running jobs and releases every executor. */
  @Override
  void close();
}
