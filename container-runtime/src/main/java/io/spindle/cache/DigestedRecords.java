package io.spindle.cache;

import io.spindle.codec.Digest;
import io.spindle.codec.Fingerprints;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Takes the digest of a partition as it is read, and notices if one object stands for many records.
 */
final class DigestedRecords<T> implements Iterator<T> {
  private static final int RECORDS_WATCHED = 256;

  private final Iterator<T> source;
  private final Digest.@Nullable Source own;
  private long hash;
  private long count;
  private List<Part> lastParts = List.of();
  private boolean reusesObjects;

  private record Part(Object value, long fingerprint) {}

  DigestedRecords(Iterator<T> source) {
    this.source = source;
    this.own = source instanceof Digest.Source known ? known : null;
  }

  @Override
  public boolean hasNext() {
    return source.hasNext();
  }

  @Override
  public T next() {
    T record = source.next();
    if (own == null) {
      hash += Fingerprints.of(record, Fingerprints.QUICK);
      if (count++ < RECORDS_WATCHED) {
        watch(record);
      }
    }
    return record;
  }

  private void watch(@Nullable Object record) {
    List<Part> parts =
        (record instanceof Tuple2<?, ?> pair ? Stream.of(pair._1(), pair._2()) : Stream.of(record))
            .filter(Objects::nonNull)
            .map(value -> new Part(value, Fingerprints.of(value, Fingerprints.QUICK)))
            .toList();
    for (Part part : parts) {
      for (Part last : lastParts) {
        reusesObjects |= part.value() == last.value() && part.fingerprint() != last.fingerprint();
      }
    }
    lastParts = parts;
  }

  /**
   * Whether a record, key or value has been the very object of the one before, with other contents.
   */
  boolean reusesObjects() {
    return reusesObjects;
  }

  /** Once every record has been read. */
  Digest digest() {
    return own != null ? own.digest() : new Digest(hash, count);
  }
}
