package io.spindle.operator.narrow;

import io.spindle.codec.EncodedRecords;
import io.spindle.lineage.Node;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Reads a partition many times in one task, computing it once if its records can be kept. */
final class Replay<T> {
  private static final int BYTES_PER_BOX = 32;

  private final Node<T> node;
  private final int partition;
  private final TaskScope task;
  private @Nullable Callable<Iterator<T>> source;

  Replay(Node<T> node, int partition, TaskScope task) {
    this.node = node;
    this.partition = partition;
    this.task = task;
  }

  Iterator<T> open() throws Exception {
    if (source == null) {
      source = keep();
    }
    return source.call();
  }

  /** Mutable records are kept as bytes, so that every pass gets objects of its own. */
  private Callable<Iterator<T>> keep() throws Exception {
    Callable<Iterator<T>> recompute = () -> node.iterator(partition, task);
    StorageLevel level = node.storageLevel();
    if (level != null && level.deserialized()) {
      return recompute;
    }
    MemoryAccount memory = task.services().openMemoryAccount();
    EncodedRecords.Builder encoded = new EncodedRecords.Builder(task.codec());
    List<T> immutable = new ArrayList<>();
    boolean allImmutable = true;
    for (Iterator<T> records = recompute.call(); records.hasNext(); ) {
      T record = records.next();
      allImmutable &=
          record instanceof String
              || record instanceof Integer
              || record instanceof Long
              || record instanceof Double;
      if (allImmutable) {
        immutable.add(record);
      }
      if (!tryAdd(record, encoded)
          || !memory.tryHold(
              encoded.byteCount() * (allImmutable ? 2 : 1)
                  + (long) immutable.size() * BYTES_PER_BOX)) {
        memory.shrinkTo(0);
        return recompute;
      }
    }
    if (allImmutable) {
      return immutable::iterator;
    }
    EncodedRecords kept = encoded.build();
    return () -> kept.decode(task.codec());
  }

  /** Records need not be serializable to pass through a narrow operator. */
  private boolean tryAdd(T record, EncodedRecords.Builder encoded) {
    try {
      encoded.add(record);
      return true;
    } catch (Exception e) {
      return false;
    }
  }
}
