package io.spindle.conf;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An amount of memory or data. */
public record Bytes(long count) implements Comparable<Bytes> {
  public static final Bytes ONE = new Bytes(1);
  public static final Bytes KIB = new Bytes(1L << 10);
  public static final Bytes MIB = new Bytes(1L << 20);
  public static final Bytes GIB = new Bytes(1L << 30);

  private static final Pattern SIZE = Pattern.compile("([0-9]+)(?:([kmgtp])(?:i?b)?|(b))?");
  private static final String PREFIXES = "kmgtp";

  public static Bytes mebibytes(long count) {
    return new Bytes(Math.multiplyExact(count, MIB.count));
  }

  /**
   * Reads a size as Spark writes them, such as {@code 512m}; a bare number counts {@code unit}s.
   */
  public static Bytes parse(String text, Bytes unit) {
    Matcher size = SIZE.matcher(text.trim().toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new IllegalArgumentException(
          "a size is a whole number and a unit (b, k, m, g, t or p), such as 512m or 2g");
    }
    long scale = unit.count;
    if (size.group(2) != null) {
      scale = 1L << (10 * (PREFIXES.indexOf(size.group(2)) + 1));
    } else if (size.group(3) != null) {
      scale = 1;
    }
    try {
      return new Bytes(Math.multiplyExact(Long.parseLong(size.group(1)), scale));
    } catch (ArithmeticException | NumberFormatException e) {
      throw new IllegalArgumentException("the size is too large", e);
    }
  }

  /** Rounds down. */
  public long toMebibytes() {
    return count / MIB.count;
  }

  public Bytes plus(Bytes other) {
    return new Bytes(Math.addExact(count, other.count));
  }

  @Override
  public int compareTo(Bytes other) {
    return Long.compare(count, other.count);
  }

  @Override
  public String toString() {
    if (count < KIB.count) {
      return count + " B";
    }
    if (count % MIB.count == 0) {
      return count % GIB.count == 0 ? count / GIB.count + " GiB" : toMebibytes() + " MiB";
    }
    int power = (63 - Long.numberOfLeadingZeros(count)) / 10;
    return String.format(
        Locale.ROOT, "%.1f %ciB", count / Math.scalb(1.0, 10 * power), "KMGTPE".charAt(power - 1));
  }
}
