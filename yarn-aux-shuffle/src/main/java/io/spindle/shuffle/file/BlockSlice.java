package io.spindle.shuffle.file;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names up to {@code maxLength} bytes of one part of a block file, starting {@code offset} bytes
 * into the part. Callers know only upper bounds of sizes, so a slice may reach past the end of its
 * part: it then stands for the bytes that are there, possibly none.
 */
public final class BlockSlice {
  /** The most characters in a directory or file name. */
  public static final int MAX_NAME_LENGTH = 200;

  private final String directory;
  private final String name;
  private final int part;
  private final long offset;
  private final int maxLength;

  /** Both names are single path segments of ASCII letters, digits, {@code _} and {@code -}. */
  public BlockSlice(String directory, String name, int part, long offset, int maxLength) {
    this.directory = checkName(directory);
    this.name = checkName(name);
    this.part = part;
    this.offset = offset;
    this.maxLength = maxLength;
    if (part < 0 || offset < 0 || maxLength < 0) {
      throw new IllegalArgumentException("A block slice has no negative numbers: " + this);
    }
  }

  public String directory() {
    return directory;
  }

  public String name() {
    return name;
  }

  public int part() {
    return part;
  }

  public long offset() {
    return offset;
  }

  public int maxLength() {
    return maxLength;
  }

  static String checkName(String name) {
    boolean valid = !name.isEmpty() && name.length() <= MAX_NAME_LENGTH;
    for (int i = 0; valid && i < name.length(); i++) {
      char c = name.charAt(i);
      valid =
          (c >= 'a' && c <= 'z')
              || (c >= '0' && c <= '9')
              || (c >= 'A' && c <= 'Z')
              || c == '_'
              || c == '-';
    }
    if (!valid) {
      throw new IllegalArgumentException(
          String.format(
              "'%s' cannot name a block file: use 1 to %d letters, digits, _ and -.",
              name, MAX_NAME_LENGTH));
    }
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof BlockSlice)) {
      return false;
    }
    BlockSlice that = (BlockSlice) other;
    return part == that.part
        && offset == that.offset
        && maxLength == that.maxLength
        && name.equals(that.name)
        && directory.equals(that.directory);
  }

  @Override
  public int hashCode() {
    return Objects.hash(directory, name, part, offset, maxLength);
  }

  @Override
  public String toString() {
    return directory
        + "/"
        + name
        + " part "
        + part
        + " (up to "
        + maxLength
        + " bytes at offset "
        + offset
        + ")";
  }
}
