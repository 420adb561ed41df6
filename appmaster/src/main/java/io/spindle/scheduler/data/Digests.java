package io.spindle.scheduler.data;

import io.spindle.codec.ByteHash;
import io.spindle.codec.Digest;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What each partition of a shuffle's map output, or of a persisted node, held when it was last
 * computed, and what the program has seen of that. It outlives the data.
 */
public final class Digests {
  private final Map<Integer, Digest> partitions = new HashMap<>();
  private Digest sum = Digest.EMPTY;
  private long changedAt;
  private boolean orderMatters;
  private @Nullable Sighting sighting;
  private @Nullable Sighting sightingOfOrder;
  private OptionalLong counted = OptionalLong.empty();

  /**
   * The program has had a result that was computed from these records.
   *
   * @param epoch when
   * @param contents null unless every partition was known
   * @param binding false if it was only a look at a part, which a later action need not agree with
   */
  public record Sighting(long epoch, @Nullable Digest contents, boolean binding) {}

  @Nullable Digest of(int partition) {
    return partitions.get(partition);
  }

  void put(int partition, Digest digest) {
    Digest old = partitions.put(partition, digest);
    add(partition, digest, 1);
    if (old != null) {
      add(partition, old, -1);
    }
  }

  private void add(int partition, Digest digest, int sign) {
    sum =
        new Digest(
            sum.hash() + sign * ByteHash.of(digest.hash(), partition),
            sum.order() + sign * ByteHash.of(digest.order(), partition),
            sum.records() + sign * digest.records());
  }

  /** Whether a partition that was computed before has come out as another version. */
  boolean differs(int partition, Digest digest) {
    Digest earlier = partitions.get(partition);
    return earlier != null && !earlier.matches(digest, orderMatters);
  }

  /** From now on the same records in another order are another version. */
  public void readByPosition() {
    orderMatters = true;
  }

  void clear() {
    partitions.clear();
    sum = Digest.EMPTY;
  }

  boolean isEmpty() {
    return partitions.isEmpty();
  }

  /** Null unless every partition is known. */
  public @Nullable Digest ofAll(int partitionCount) {
    return partitions.size() == partitionCount ? sum : null;
  }

  /** The last epoch that began with other records here than before. */
  public long changedAt() {
    return changedAt;
  }

  void changedIn(long epoch) {
    changedAt = epoch;
  }

  public @Nullable Sighting sighting(boolean ofOrder) {
    return ofOrder ? sightingOfOrder : sighting;
  }

  public void seen(Sighting latest, boolean ofOrder) {
    if (ofOrder) {
      sightingOfOrder = latest;
    } else {
      sighting = latest;
    }
  }

  /** The number of records that the program has been given, if any. */
  public OptionalLong counted() {
    return counted;
  }

  public void countedAs(long records) {
    counted = OptionalLong.of(records);
  }

  /** The program has been told that what it saw is gone. */
  public void forgetSighting() {
    sighting = null;
    sightingOfOrder = null;
    counted = OptionalLong.empty();
  }
}
