package io.spindle.codec;

/**
 * What a partition holds, in short.
 *
 * @param hash a sum over the records, and so the same whatever their order
 * @param order a hash that also changes with their order
 */
public record Digest(long hash, long order, long records) {
  public static final Digest EMPTY = new Digest(0, 0, 0);

  /** Extends an {@code order} by the hash of the next record. */
  public static long followedBy(long order, long record) {
    return order * 0x9E3779B97F4A7C15L + record;
  }

  /** With more records after these, given by their hashes. */
  public Digest followedBy(long[] more) {
    long sum = hash;
    long sequence = order;
    for (long record : more) {
      sum += record;
      sequence = followedBy(sequence, record);
    }
    return new Digest(sum, sequence, records + more.length);
  }

  public boolean matches(Digest other, boolean inOrder) {
    return hash == other.hash && records == other.records && (!inOrder || order == other.order);
  }

  /** Records that give their own digest once they are all read, since their form is no evidence. */
  public interface Source {
    Digest digest();
  }
}
