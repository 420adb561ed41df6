package io.spindle.sql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** A LIKE pattern, matched on UTF-8 bytes without backtracking past a {@code %}. */
final class LikePattern {
  /** Stands for {@code _} in a segment, since UTF-8 never has this byte. */
  private static final byte ANY_CHARACTER = (byte) 0xFF;

  /**
   * The parts between the {@code %} signs. The first and the last are anchored, and may be empty.
   */
  private final Needle[] segments;

  private final boolean hasWildcards;

  private LikePattern(List<byte[]> segments, boolean hasWildcards) {
    this.segments = segments.stream().map(Needle::new).toArray(Needle[]::new);
    this.hasWildcards = hasWildcards;
  }

  /** Text with anything before it, after it, or both. */
  static LikePattern around(byte[] text, boolean before, boolean after) {
    byte[] none = {};
    return new LikePattern(
        !before ? List.of(text, none) : after ? List.of(none, text, none) : List.of(none, text),
        false);
  }

  static LikePattern parse(String pattern, String escape) {
    List<byte[]> segments = new ArrayList<>();
    ByteArrayOutputStream segment = new ByteArrayOutputStream();
    boolean hasWildcards = false;
    boolean escaped = false;
    for (int codePoint : pattern.codePoints().toArray()) {
      String character = Character.toString(codePoint);
      if (escaped && codePoint != '%' && codePoint != '_' && !character.equals(escape)) {
        throw SqlErrors.analysis(
            "INVALID_FORMAT.ESC_IN_THE_MIDDLE",
            "In the pattern '%s', %s can escape only %%, _ or itself.",
            pattern,
            escape);
      } else if (!escaped && character.equals(escape)) {
        escaped = true;
      } else if (!escaped && codePoint == '%') {
        segments.add(segment.toByteArray());
        segment.reset();
      } else if (!escaped && codePoint == '_') {
        segment.write(ANY_CHARACTER);
        hasWildcards = true;
      } else {
        segment.writeBytes(character.getBytes(UTF_8));
        escaped = false;
      }
    }
    if (escaped) {
      throw SqlErrors.analysis(
          "INVALID_FORMAT.ESC_AT_THE_END",
          "The pattern '%s' ends in its escape character. Double it to match it.",
          pattern);
    }
    segments.add(segment.toByteArray());
    return new LikePattern(segments, hasWildcards);
  }

  FixedVector matchAll(BytesVector strings) {
    byte[] data = strings.data();
    int[] starts = strings.starts();
    int[] ends = strings.ends();
    long[] truth = new long[strings.size()];
    for (int row = 0; row < truth.length; row++) {
      truth[row] = matches(data, starts[row], ends[row]) ? 1 : 0;
    }
    return new FixedVector(truth.length, truth, strings.nulls());
  }

  boolean matches(byte[] data, int from, int to) {
    if (hasWildcards) {
      return matchesWithWildcards(data, from, to);
    }
    Needle prefix = segments[0];
    Needle suffix = segments[segments.length - 1];
    if (segments.length == 1) {
      return to - from == prefix.length() && prefix.isAt(data, from);
    }
    int at = from + prefix.length();
    int end = to - suffix.length();
    if (at > end || !prefix.isAt(data, from) || !suffix.isAt(data, end)) {
      return false;
    }
    for (int i = 1; i < segments.length - 1; i++) {
      at = segments[i].find(data, at, end);
      if (at < 0) {
        return false;
      }
      at += segments[i].length();
    }
    return true;
  }

  private boolean matchesWithWildcards(byte[] data, int from, int to) {
    int at = endOf(segments[0], data, from, to);
    for (int i = 1; i < segments.length && at >= 0; i++) {
      int end = endOf(segments[i], data, at, to);
      while (at < to && (end < 0 || (i == segments.length - 1 && end != to))) {
        at = Utf8.skip(data, at, to, 1);
        end = endOf(segments[i], data, at, to);
      }
      at = end;
    }
    return at == to;
  }

  /** Where a segment ends if it is at {@code from}, else -1. */
  private static int endOf(Needle segment, byte[] data, int from, int to) {
    int at = from;
    for (byte expected : segment.bytes()) {
      if (at == to || (expected != ANY_CHARACTER && data[at] != expected)) {
        return -1;
      }
      at = expected == ANY_CHARACTER ? Utf8.skip(data, at, to, 1) : at + 1;
    }
    return at;
  }
}
