package io.spindle.executor;

import io.spindle.codec.Digest;
import io.spindle.codec.Fingerprints;
import java.util.Iterator;
import java.util.function.Consumer;

/** Takes the digest of an aggregation's output as it is read, unless that would cost much. */
final class DigestedTotals<T> implements Iterator<T> {
  private static final int MAX_RECORDS = 1 << 16;

  private final Consumer<Digest> whenRead;
  private final Iterator<T> source;
  private long hash;
  private long order;
  private long count;
  private boolean ended;

  DigestedTotals(Iterator<T> source, Consumer<Digest> whenRead) {
    this.whenRead = whenRead;
    this.source = source;
  }

  @Override
  public boolean hasNext() {
    boolean more = source.hasNext();
    if (!more && !ended && count <= MAX_RECORDS) {
      ended = true;
      whenRead.accept(new Digest(hash, order, count));
    }
    return more;
  }

  @Override
  public T next() {
    T record = source.next();
    if (count++ < MAX_RECORDS) {
      long fingerprint = Fingerprints.of(record, Fingerprints.THOROUGH);
      hash += fingerprint;
      order = Digest.followedBy(order, fingerprint);
    }
    return record;
  }
}
