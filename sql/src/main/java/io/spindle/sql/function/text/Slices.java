package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.STRING_OR_BINARY;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import org.apache.spark.sql.types.BinaryType;
import org.jspecify.annotations.Nullable;

/** Functions that measure strings, or give a part of them without copying it. */
public final class Slices {
  private Slices() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "substring", "substr" ->
          takes(STRING_OR_BINARY, INT, INT)
              .defaults(Integer.MAX_VALUE)
              .vectors(
                  site -> arguments -> substring(arguments, site.type(0) instanceof BinaryType));
      case "left" -> a -> a.call("substring", a.count(2).get(0), Literal.ofLong(1, INT), a.get(1));
      case "right" ->
          takes(STRING, INT)
              .nullable()
              .vectors(
                  site ->
                      arguments -> {
                        long[] starts =
                            Arrays.stream(arguments[1].asFixed().values(), 0, arguments[1].size())
                                .map(length -> -length)
                                .toArray();
                        return substring(
                            new Vector[] {arguments[0], FixedVector.of(starts), arguments[1]},
                            false);
                      });
      case "length", "len", "char_length", "character_length" ->
          takes(STRING_OR_BINARY)
              .returns(INT)
              .vectors(
                  site ->
                      arguments ->
                          lengths(
                              arguments[0].asBytes(), site.type(0) instanceof BinaryType ? 1 : 0));
      case "octet_length" ->
          takes(STRING_OR_BINARY)
              .returns(INT)
              .vectors(site -> arguments -> lengths(arguments[0].asBytes(), 1));
      case "bit_length" ->
          takes(STRING_OR_BINARY)
              .returns(INT)
              .vectors(site -> arguments -> lengths(arguments[0].asBytes(), Byte.SIZE));
      case "trim" -> trimmer(true, true);
      case "ltrim" -> trimmer(true, false);
      case "rtrim" -> trimmer(false, true);
      case "btrim" ->
          a -> a.count(1, 2).size() == 1 ? a.passTo("trim") : a.call("trim", a.get(1), a.get(0));
      case "substring_index" ->
          takes(STRING, STRING, INT)
              .rows(in -> substringIndex(in.string(0), in.string(1), in.integer(2)));
      default -> null;
    };
  }

  private static Vector substring(Vector[] arguments, boolean binary) {
    BytesVector texts = arguments[0].asBytes();
    byte[] data = texts.data();
    long[] positions = arguments[1].asFixed().values();
    long[] lengths = arguments[2].asFixed().values();
    int[] starts = new int[texts.size()];
    int[] ends = new int[starts.length];
    for (int row = 0; row < starts.length; row++) {
      int from = texts.starts()[row];
      int to = texts.ends()[row];
      int position = (int) positions[row];
      long first =
          position >= 0
              ? Math.max(position - 1, 0)
              : (long) position + (binary ? to - from : Utf8.count(data, from, to));
      long length = Math.max(0, (int) lengths[row] + Math.min(first, 0));
      first = Math.max(first, 0);
      starts[row] = binary ? (int) Math.min(to, from + first) : Utf8.skip(data, from, to, first);
      ends[row] =
          binary
              ? (int) Math.min(to, starts[row] + length)
              : Utf8.skip(data, starts[row], to, length);
    }
    return new BytesVector(
        starts.length, data, starts, ends, Nulls.union(arguments, starts.length));
  }

  /**
   * @param perByte what each byte counts for, or 0 to count characters
   */
  private static Vector lengths(BytesVector texts, long perByte) {
    long[] lengths = new long[texts.size()];
    for (int row = 0; row < lengths.length; row++) {
      lengths[row] =
          perByte == 0
              ? Utf8.count(texts.data(), texts.starts()[row], texts.ends()[row])
              : perByte * texts.lengthAt(row);
    }
    return new FixedVector(lengths.length, lengths, texts.nulls());
  }

  /** Takes a string, or the characters to remove and then the string. */
  private static Builtin trimmer(boolean leading, boolean trailing) {
    return takes(STRING, STRING)
        .optional(1)
        .vectors(
            site ->
                arguments -> {
                  BytesVector texts = arguments[arguments.length - 1].asBytes();
                  BytesVector unwanted = arguments.length == 2 ? arguments[0].asBytes() : null;
                  byte[] data = texts.data();
                  int[] starts = new int[texts.size()];
                  int[] ends = new int[starts.length];
                  for (int row = 0; row < starts.length; row++) {
                    int from = texts.starts()[row];
                    int to = texts.ends()[row];
                    while (leading && from < to) {
                      int next = Utf8.skip(data, from, to, 1);
                      if (!isAmong(data, from, next, unwanted, row)) {
                        break;
                      }
                      from = next;
                    }
                    while (trailing && from < to) {
                      int previous = to - 1;
                      while (previous > from && Utf8.continues(data[previous])) {
                        previous--;
                      }
                      if (!isAmong(data, previous, to, unwanted, row)) {
                        break;
                      }
                      to = previous;
                    }
                    starts[row] = from;
                    ends[row] = to;
                  }
                  return new BytesVector(
                      starts.length, data, starts, ends, Nulls.union(arguments, starts.length));
                });
  }

  private static boolean isAmong(
      byte[] data, int from, int to, @Nullable BytesVector characters, int row) {
    return characters == null
        ? data[from] == ' '
        : new Needle(Arrays.copyOfRange(data, from, to))
                .find(characters.data(), characters.starts()[row], characters.ends()[row])
            >= 0;
  }

  private static String substringIndex(String text, String delimiter, int count) {
    if (delimiter.isEmpty() || count == 0) {
      return "";
    }
    int at = count > 0 ? -1 : text.length() - delimiter.length() + 1;
    for (long left = Math.abs((long) count); left > 0; left--) {
      at = count > 0 ? text.indexOf(delimiter, at + 1) : text.lastIndexOf(delimiter, at - 1);
      if (at < 0) {
        return text;
      }
    }
    return count > 0 ? text.substring(0, at) : text.substring(at + delimiter.length());
  }
}
