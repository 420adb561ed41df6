package io.spindle.lineage;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.Partitioner;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * A partitioned dataset, defined by its parents and by how to compute a partition from them.
 *
 * <p>A subclass reaches its parents only through {@link #parent}, never a field of its own, so that
 * a checkpoint can cut them off. Its fields are shipped with every stage that computes it, and must
 * not change on an executor, where tasks may share them.
 */
public abstract class Node<T> implements Shareable {
  private static final int UNKNOWN = -1;

  private final int id;
  private final transient @Nullable LineageIds ids;
  private final transient @Nullable Partitioner partitioner;
  private volatile Dependency[] dependencies;
  private volatile int partitionCount = UNKNOWN;
  private volatile @Nullable StorageLevel storageLevel;
  private volatile boolean redirected;
  private transient volatile String callSite = "";

  /** A node without parents, or with any number of them. */
  protected Node(LineageIds ids, @Nullable Partitioner partitioner, Dependency... dependencies) {
    this.id = ids.nextNode();
    this.ids = ids;
    this.partitioner = partitioner;
    this.dependencies = dependencies;
  }

  /** A node with one parent. */
  protected Node(Dependency dependency, @Nullable Partitioner partitioner) {
    this(dependency.parent().ids(), partitioner, dependency);
  }

  /** A node that stands for {@code original}, without its lineage. */
  Node(Node<T> original) {
    this.id = original.id;
    this.ids = null;
    this.partitioner = null;
    this.dependencies = new Dependency[0];
    this.partitionCount = original.partitionCount;
    this.storageLevel = original.storageLevel;
  }

  /**
   * Counts the partitions, once, on the driver, when the parents' counts are known. Whatever else
   * it works out and keeps in fields is shipped with the node.
   */
  protected abstract int countPartitions();

  /** The records of a partition, computed as they are asked for. */
  protected abstract Iterator<T> compute(int partition, TaskScope task) throws Exception;

  /** Pushes the records of a partition. Override it where parents can push straight through. */
  protected void computeInto(int partition, TaskScope task, Sink<? super T> sink) throws Exception {
    Pipelines.drain(compute(partition, task), sink, task);
  }

  /**
   * On the driver, the reduce partition of a shuffle that a task for {@code partition} is best
   * placed near; negative if there is none.
   */
  public int mainInputOf(int partition, Shuffle shuffle) {
    return partition;
  }

  /** Whether it has just the records that its one shuffle holds. */
  public boolean onlyMovesRecords() {
    return false;
  }

  /** Whether the same input in another order would give it other records, as a sample would. */
  public boolean readsByPosition() {
    return false;
  }

  /** Reads a partition lazily, from the cache if this node is persisted. */
  public final Iterator<T> iterator(int partition, TaskScope task) throws Exception {
    Iterator<T> records = open(partition, task);
    boolean checksAlready =
        storageLevel == null && dependencies.length > 0 && dependencies[0] instanceof Narrow;
    return checksAlready ? records : Pipelines.killable(records, task);
  }

  /** Reads a whole partition into {@code sink}. This is the faster way. */
  public final void push(int partition, TaskScope task, Sink<? super T> sink) throws Exception {
    if (storageLevel == null && !redirected) {
      computeInto(partition, task, sink);
    } else {
      Pipelines.drain(open(partition, task), sink, task);
    }
  }

  private Iterator<T> open(int partition, TaskScope task) throws Exception {
    StorageLevel level = storageLevel;
    return level == null
        ? uncached(partition, task)
        : task.services().cached(id, partition, level, () -> uncached(partition, task));
  }

  private Iterator<T> uncached(int partition, TaskScope task) throws Exception {
    return redirected ? this.<T>parent(0).iterator(partition, task) : compute(partition, task);
  }

  public final int id() {
    return id;
  }

  public final LineageIds ids() {
    return requireNonNull(ids, "Only the driver can build on an RDD.");
  }

  /** How keys are placed, if that is known. Only the driver knows. */
  public final @Nullable Partitioner partitioner() {
    return partitioner;
  }

  public final List<Dependency> dependencies() {
    return Arrays.asList(dependencies);
  }

  protected final <P> Node<P> parent(int index) {
    return Unchecked.cast(dependencies[index].parent());
  }

  /** The first call counts every ancestor's partitions too, which may list input files. */
  public final int partitionCount() {
    if (partitionCount == UNKNOWN) {
      Lineage.parentsFirst(this, edge -> edge.parent().partitionCount == UNKNOWN)
          .forEach(Node::resolve);
    }
    return partitionCount;
  }

  /** The numbers of all the partitions, in order. */
  public final int[] allPartitions() {
    return IntStream.range(0, partitionCount()).toArray();
  }

  private synchronized void resolve() {
    if (partitionCount == UNKNOWN) {
      partitionCount = countPartitions();
    }
  }

  /** Null unless the node is persisted. */
  public final @Nullable StorageLevel storageLevel() {
    return storageLevel;
  }

  /** Applies to stages that start from now on. */
  public final void storageLevel(@Nullable StorageLevel level) {
    storageLevel = level;
  }

  /** Forgets the parents and reads {@code copy} instead, which has the same partitions. */
  public final void redirectTo(Node<T> copy) {
    copy.partitionCount();
    partitionCount();
    dependencies = new Dependency[] {new OneToOne(copy)};
    redirected = true;
  }

  public final boolean isRedirected() {
    return redirected;
  }

  /** Where the program made this node, such as "map at Job.java:12". Stages are named by it. */
  public final String callSite() {
    return callSite;
  }

  public final void callSite(String callSite) {
    this.callSite = callSite;
  }
}
