package io.spindle.sql.file;

import io.spindle.sql.vector.Batch;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The files at some paths, which are listed all at once. */
final class PathIndex implements FileIndex {
  private final Supplier<PartitionedFiles> finder;
  private volatile @Nullable PartitionedFiles listed;

  PathIndex(PartitionedFiles listed, Supplier<PartitionedFiles> finder) {
    this.listed = listed;
    this.finder = finder;
  }

  private PartitionedFiles listed() {
    PartitionedFiles known = listed;
    if (known == null) {
      known = finder.get();
      listed = known;
    }
    return known;
  }

  @Override
  public StructType partitionColumns() {
    return listed().columns();
  }

  @Override
  public PartitionedFiles select(Function<Batch, int[]> pruning) {
    PartitionedFiles all = listed();
    return all.select(pruning.apply(all.values()));
  }

  @Override
  public boolean hasListed(String location) {
    PartitionedFiles known = listed;
    return known != null && Listing.anyWithin(known.groups(), location);
  }

  @Override
  public void forget() {
    listed = null;
  }
}
