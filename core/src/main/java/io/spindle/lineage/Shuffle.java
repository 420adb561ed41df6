package io.spindle.lineage;

import static java.util.Objects.requireNonNull;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A dependency that ends a stage. Tasks that read it get only its number, not what lies behind. */
public final class Shuffle implements Dependency {
  private final int id;
  private final int partitionCount;
  private final transient @Nullable StageWork<?> mapWork;

  /**
   * @param writer given the shuffle's number, what each map task does with its partition
   */
  public <T> Shuffle(
      Node<T> parent, int partitionCount, IntFunction<PartitionAction<T, Void>> writer) {
    this.id = parent.ids().nextShuffle();
    this.partitionCount = partitionCount;
    this.mapWork = new StageWork<>(parent, writer.apply(id));
  }

  public int id() {
    return id;
  }

  /** The number of reduce partitions. */
  public int partitionCount() {
    return partitionCount;
  }

  public StageWork<?> mapWork() {
    return requireNonNull(mapWork, "Only the driver knows what lies behind a shuffle.");
  }

  @Override
  public Node<?> parent() {
    return mapWork().node();
  }
}
