package io.spindle.checkpoint;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Node;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** The nodes that are marked for a checkpoint, and the saving of them after a job. Thread-safe. */
public final class Checkpoints {
  /** The directory of a reliable checkpoint, or null for a local one. Saving holds its lock. */
  private static final class Mark {
    private final @Nullable String directory;

    Mark(@Nullable String directory) {
      this.directory = directory;
    }
  }

  private final HadoopAccess hadoop;
  private final Map<Node<?>, Mark> marks = Collections.synchronizedMap(new WeakHashMap<>());
  private final Set<Node<?>> unsaved =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  private volatile @Nullable String root;

  public Checkpoints(HadoopAccess hadoop) {
    this.hadoop = hadoop;
  }

  /** Makes a directory of this application's own under {@code parent}; null unsets it. */
  public void directory(@Nullable String parent) {
    root = parent == null ? null : hadoop.makeDirectory(parent, UUID.randomUUID().toString());
  }

  public @Nullable String directory() {
    return root;
  }

  public void markReliable(Node<?> node) {
    String parent = root;
    if (parent == null) {
      throw Unchecked.rethrow(
          new SparkException(
              "Checkpoint directory has not been set. Call setCheckpointDir before checkpoint."));
    }
    if (marks.putIfAbsent(node, new Mark(parent + "/rdd-" + node.id())) == null) {
      unsaved.add(node);
    }
  }

  /** The node must be persisted at a level that uses the disk. */
  public void markLocal(Node<?> node) {
    if (!node.isRedirected()) {
      marks.put(node, new Mark(null));
      unsaved.add(node);
    }
  }

  public boolean isLocal(Node<?> node) {
    Mark mark = marks.get(node);
    return mark != null && mark.directory == null;
  }

  /** Where a node's reliable checkpoint is, once it is written. */
  public @Nullable String fileOf(Node<?> node) {
    Mark mark = marks.get(node);
    return mark != null && node.isRedirected() ? mark.directory : null;
  }

  /** Saves the marked nodes that are nearest to {@code computed}; their ancestors are cut off. */
  public void saveMarked(Node<?> computed, JobRunner jobs) {
    if (unsaved.isEmpty()) {
      return;
    }
    Set<Node<?>> nearest = new LinkedHashSet<>();
    Predicate<Node<?>> goesOn =
        node -> {
          boolean marked = unsaved.contains(node);
          if (marked) {
            nearest.add(node);
          }
          return !marked;
        };
    if (goesOn.test(computed)) {
      Lineage.parentsFirst(computed, edge -> goesOn.test(edge.parent()));
    }
    nearest.forEach(node -> save(node, jobs));
  }

  private <T> void save(Node<T> node, JobRunner jobs) {
    Mark mark = requireNonNull(marks.get(node));
    if (Thread.holdsLock(mark)) {
      return; // The job that has just ended is the one that saves this node.
    }
    synchronized (mark) {
      if (!node.isRedirected()) {
        int[] partitions = node.allPartitions();
        Node<T> copy;
        if (mark.directory == null) {
          jobs.run(node, partitions, new LocalCheckpointNode.Store<>());
          copy = new LocalCheckpointNode<>(node);
        } else {
          copy = CheckpointNode.write(node, partitions, mark.directory, hadoop, jobs);
        }
        copy.callSite(node.callSite());
        node.redirectTo(copy);
        unsaved.remove(node);
      }
    }
  }
}
