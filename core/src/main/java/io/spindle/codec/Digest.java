package io.spindle.codec;

/**
 * What a partition holds, in short.
 *
 * @param hash a sum over the records, and so the same whatever their order
 */
public record Digest(long hash, long records) {
  public static final Digest EMPTY = new Digest(0, 0);

  public Digest plus(Digest other) {
    return new Digest(hash + other.hash, records + other.records);
  }

  /** Records that give their own digest once they are all read, since their form is no evidence. */
  public interface Source {
    Digest digest();
  }
}
