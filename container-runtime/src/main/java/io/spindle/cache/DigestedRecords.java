package io.spindle.cache;

import io.spindle.codec.Digest;
import io.spindle.codec.Fingerprints;
import io.spindle.codec.Tags;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Product;

/**
 * Takes the digest of a partition as it is read, and notices if one object stands for many records.
 */
final class DigestedRecords<T> implements Iterator<T> {
  private static final int RECORDS_WATCHED = 256;

  private final Iterator<T> source;
  private final Digest.@Nullable Source own;
  private final Watch watch = new Watch();
  private @Nullable Fingerprints fingerprints;
  private long hash;
  private long order;
  private long count;
  private boolean reusesObjects;

  /**
   * @param fingerprints null to count the records only
   */
  DigestedRecords(Iterator<T> source, @Nullable Fingerprints fingerprints) {
    this.source = source;
    this.own = source instanceof Digest.Source known ? known : null;
    this.fingerprints = fingerprints;
  }

  @Override
  public boolean hasNext() {
    return source.hasNext();
  }

  @Override
  public T next() {
    T record = source.next();
    if (own == null) {
      if (fingerprints != null) {
        long fingerprint = fingerprints.hash(record, Fingerprints.QUICK);
        hash += fingerprint;
        order = Digest.followedBy(order, fingerprint);
      }
      if (count++ < RECORDS_WATCHED) {
        reusesObjects |= watch.isReused(record);
      }
    }
    return record;
  }

  /** The remaining records are not kept on the heap, so nothing here may hold on to them. */
  void leaveHeap() {
    fingerprints = Fingerprints.forgetting();
  }

  /**
   * Whether a record, or a field of a tuple, has been the very object of the one before, with other
   * contents.
   */
  boolean reusesObjects() {
    return reusesObjects;
  }

  /**
   * Once every record has been read. Records that were only counted are taken to be the same within
   * a version, and to differ between versions.
   */
  Digest digest(long version) {
    return own != null
        ? own.digest()
        : new Digest(fingerprints == null ? version : hash, order, count);
  }

  private static final class Watch {
    private @Nullable Object last;
    private long lastContents;
    private final List<Watch> fields = new ArrayList<>(0);

    boolean isReused(@Nullable Object value) {
      if (value instanceof Product tuple && Tags.isTuple(tuple.getClass())) {
        for (int i = 0; i < tuple.productArity(); i++) {
          if (i == fields.size()) {
            fields.add(new Watch());
          }
          if (fields.get(i).isReused(tuple.productElement(i))) {
            return true;
          }
        }
        return false;
      }
      long contents = value instanceof String ? 0 : Fingerprints.glance(value);
      boolean reused = value == last && value != null && contents != lastContents;
      last = value;
      lastContents = contents;
      return reused;
    }
  }
}
