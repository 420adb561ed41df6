package io.spindle.sql.file;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Parallel;
import io.spindle.storage.Storage;
import io.spindle.storage.commit.Snapshot;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The files of the partitions that a catalog knows. Each is listed only if a query needs it. */
final class CatalogIndex implements FileIndex {
  private final String folder;
  private final StructType columns;
  private final Supplier<Map<String, String>> partitions;
  private final FileFormat format;
  private final FileOptions options;
  private final Storage storage;
  private volatile @Nullable Listed listed;

  /**
   * @param names of all partitions
   * @param values a row for each name
   * @param files of some partitions, by their positions
   */
  private record Listed(List<String> names, Batch values, Map<Integer, List<Entry>> files) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Listed that && names.equals(that.names) && files.equals(that.files);
    }

    @Override
    public int hashCode() {
      return files.hashCode();
    }
  }

  /**
   * @param partitions the present location of each partition, by its name
   */
  CatalogIndex(
      String folder,
      StructType columns,
      Supplier<Map<String, String>> partitions,
      FileFormat format,
      FileOptions options,
      Storage storage) {
    this.folder = folder;
    this.columns = columns;
    this.partitions = partitions;
    this.format = format;
    this.options = options;
    this.storage = storage;
  }

  @Override
  public StructType partitionColumns() {
    return columns;
  }

  @Override
  public PartitionedFiles select(Function<Batch, int[]> pruning) {
    Listed known = listed;
    List<Integer> kept = known == null ? List.of() : boxed(pruning.apply(known.values));
    if (known == null || !known.files.keySet().containsAll(kept)) {
      // Adding to the old listing could mix two states of the table.
      known = Snapshot.read(storage, folder, snapshot -> list(snapshot, pruning));
      listed = known;
      kept = known.files.keySet().stream().sorted().toList();
    }
    Map<Integer, List<Entry>> files = known.files;
    return new PartitionedFiles(
        columns,
        known.values.select(kept.stream().mapToInt(Integer::intValue).toArray()).load(),
        Lists.map(kept, position -> requireNonNull(files.get(position))));
  }

  private static List<Integer> boxed(int[] positions) {
    return Arrays.stream(positions).boxed().toList();
  }

  private Listed list(Snapshot snapshot, Function<Batch, int[]> pruning) {
    // The catalog changes with the files, so it too is asked only after this.
    snapshot.watch(folder);
    Map<String, String> partitions = this.partitions.get();
    List<String> names = List.copyOf(partitions.keySet());
    List<String> locations = List.copyOf(partitions.values());
    Batch values = PartitionValues.parse(names, columns, options);
    List<Integer> kept = boxed(pruning.apply(values));
    Set<String> all = new HashSet<>(locations);
    Lister lister = new Lister(snapshot, options);
    if (!columns.isEmpty()) {
      lister.checkTable(folder);
    }
    return new Listed(
        names,
        values,
        Lists.zip(
            kept, Parallel.map(kept, position -> filesIn(locations.get(position), all, lister))));
  }

  /**
   * @param all the locations of the table's partitions, of which one may lie inside another
   */
  private List<Entry> filesIn(String location, Set<String> all, Lister lister) {
    String root = storage.qualify(location);
    Listing listing = lister.ofTable(root).readBy(format, options, storage);
    List<Entry> own = Lists.filter(listing.files(), file -> !isInAnother(file, root, all));
    return PartitionDiscovery.discover(new Listing(listing.roots(), own), null, options, storage)
        .files();
  }

  private static boolean isInAnother(Entry file, String root, Set<String> partitions) {
    for (String at = Locations.parentOf(file.location());
        !at.equals(root) && Locations.isWithin(at, root);
        at = Locations.parentOf(at)) {
      if (partitions.contains(at)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean hasListed(String location) {
    Listed known = listed;
    return known != null && Listing.anyWithin(known.files.values(), location);
  }

  @Override
  public void forget() {
    listed = null;
  }
}
