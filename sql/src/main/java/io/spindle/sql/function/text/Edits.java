package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.STRING_OR_BINARY;
import static io.spindle.sql.function.bind.TypeClass.anyOf;
import static io.spindle.sql.type.Types.BINARY;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.STRING;
import static java.util.stream.Collectors.joining;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Vector;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** Functions that build new strings out of others. */
public final class Edits {
  private Edits() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "upper", "ucase" ->
          takes(STRING).vectors(site -> arguments -> changeCase(arguments[0].asBytes(), true));
      case "lower", "lcase" ->
          takes(STRING).vectors(site -> arguments -> changeCase(arguments[0].asBytes(), false));
      case "initcap" -> takes(STRING).rows(Edits::capitalizeWords);
      case "concat text" ->
          takes(STRING_OR_BINARY)
              .optional(1)
              .repeats()
              .returns(a -> commonText(a, 0))
              .evaluator(site -> joined(site, false));
      case "concat_ws" ->
          a ->
              a.passTo(
                  Exprs.types(a.all()).stream().anyMatch(ArrayType.class::isInstance)
                      ? "join arrays"
                      : "join text");
      case "join text" ->
          takes(STRING)
              .repeats()
              .seesNulls()
              .nullableIf(a -> a.get(0).nullable())
              .evaluator(site -> joined(site, true));
      case "join arrays" ->
          takes(STRING, anyOf(STRING, new ArrayType(STRING, true)))
              .repeats()
              .seesNulls()
              .nullableIf(a -> a.get(0).nullable())
              .rows(in -> in.isNull(0) ? null : joinFlattened(in));
      case "elt" ->
          takes(INT, STRING_OR_BINARY)
              .repeats()
              .checks(Edits::spareUnchosen)
              .returns(a -> commonText(a, 1))
              .seesNulls()
              .nullable()
              .failsInAnsi()
              .rows(
                  in ->
                      in.isNull(0)
                          ? null
                          : in.integer(0) >= 1 && in.integer(0) < in.size()
                              ? in.cell(in.integer(0))
                              : in.invalid(
                                  () ->
                                      SqlErrors.outOfBounds(
                                          "INVALID_ARRAY_INDEX",
                                          "elt has %d values, so none at position %d.",
                                          in.size() - 1,
                                          in.integer(0))));
      case "reverse text" ->
          takes(STRING).rows(in -> new StringBuilder(in.string(0)).reverse().toString());
      case "reverse bytes" ->
          takes(BINARY)
              .rows(in -> resultOf(in, new StringBuilder(textOf(in, 0)).reverse().toString()));
      case "repeat" ->
          takes(STRING, INT).mayFail().rows(in -> in.string(0).repeat(Math.max(0, in.integer(1))));
      case "space" -> a -> a.call("repeat", Literal.ofString(" "), a.count(1).get(0));
      case "lpad" -> padding(true);
      case "rpad" -> padding(false);
      case "replace" -> takes(STRING, STRING, STRING).defaults("").rows(Edits::replace);
      case "translate" -> takes(STRING, STRING, STRING).rows(Edits::translate);
      case "overlay" ->
          takes(STRING_OR_BINARY, STRING_OR_BINARY, INT, INT).defaults(-1).rows(Edits::overlay);
      case "split_part" -> takes(STRING, STRING, INT).mayFail().rows(Edits::part);
      case "mask" ->
          takes(STRING, STRING, STRING, STRING, STRING)
              .defaults("X", "x", "n", null)
              .seesNulls()
              .nullable()
              .rows(Edits::mask);
      case "quote" ->
          takes(STRING).nullable().rows(in -> "'" + in.string(0).replace("'", "\\'") + "'");
      case "ascii" ->
          takes(STRING).returns(INT).rows(in -> in.string(0).codePoints().findFirst().orElse(0));
      case "chr", "char" ->
          takes(LONG)
              .returns(STRING)
              .rows(in -> in.whole(0) < 0 ? "" : Character.toString(in.integer(0) & 0xFF));
      default -> null;
    };
  }

  /** Binary if all the arguments from {@code first} on are. */
  private static DataType commonText(Arguments a, int first) {
    return a.size() > first
            && IntStream.range(first, a.size()).allMatch(i -> a.type(i) instanceof BinaryType)
        ? BINARY
        : STRING;
  }

  private static Vector changeCase(BytesVector texts, boolean upper) {
    BytesBuilder results = new BytesBuilder(texts.size());
    ByteWriter out = results.value();
    byte[] data = texts.data();
    int firstLetter = upper ? 'a' : 'A';
    // Added to eight ASCII bytes, these set the high bit of those from the first letter on, and of
    // those past the last.
    long fromFirst = Needle.LOW_BITS * (0x80 - firstLetter);
    long pastLast = Needle.LOW_BITS * (0x80 - firstLetter - 26);
    for (int row = 0; row < texts.size(); row++) {
      int from = texts.starts()[row];
      int length = texts.lengthAt(row);
      if (Utf8.isAscii(data, from, from + length)) {
        for (int at = 0; at < length; at += Long.BYTES) {
          int count = Math.min(Long.BYTES, length - at);
          long word = RawMemory.getUnsigned(data, from + at, count);
          long letters = (word + fromFirst) & ~(word + pastLast) & Needle.HIGH_BITS;
          out.writeLow(word ^ (letters >>> 2), count);
        }
        results.endValue();
      } else {
        results.add(
            upper
                ? texts.stringAt(row).toUpperCase(Locale.ROOT)
                : texts.stringAt(row).toLowerCase(Locale.ROOT));
      }
    }
    return results.build().withNulls(texts.nulls());
  }

  private static Object capitalizeWords(Cursor in) {
    byte[] data = in.data(0);
    if (!Utf8.isAscii(data, in.from(0), in.to(0))) {
      return Arrays.stream(in.string(0).split(" ", -1))
          .map(Edits::capitalize)
          .collect(joining(" "));
    }
    ByteWriter out = in.out();
    for (int at = in.from(0), to = in.to(0), previous = ' '; at < to; previous = data[at++]) {
      int firstToChange = previous == ' ' ? 'a' : 'A';
      out.writeByte((char) (data[at] - firstToChange) < 26 ? data[at] ^ 0x20 : data[at]);
    }
    return in.written();
  }

  private static String capitalize(String word) {
    if (word.isEmpty()) {
      return word;
    }
    int first = word.codePointAt(0);
    String upper = Character.toString(first).toUpperCase(Locale.ROOT);
    int headLength = Character.charCount(upper.codePointAt(0));
    return Character.toString(Character.toTitleCase(upper.codePointAt(0)))
        + (upper.substring(headLength) + word.substring(Character.charCount(first)))
            .toLowerCase(Locale.ROOT);
  }

  /**
   * @param separated whether the first argument goes between the others, of which nulls are then
   *     skipped
   */
  private static Evaluator joined(CallSite site, boolean separated) {
    Evaluator[] arguments = site.compileArguments();
    return batch -> {
      BytesVector[] parts = new BytesVector[arguments.length];
      Arrays.setAll(parts, i -> arguments[i].evaluate(batch).asBytes());
      BytesBuilder results = new BytesBuilder(batch.size());
      for (int row = 0; row < batch.size(); row++) {
        boolean begun = false;
        for (int i = separated ? 1 : 0; i < parts.length; i++) {
          if (!parts[i].isNull(row)) {
            if (separated && begun) {
              append(results, parts[0], row);
            }
            append(results, parts[i], row);
            begun = true;
          }
        }
        results.endValue();
      }
      return results
          .build()
          .withNulls(separated ? parts[0].nulls() : Nulls.union(parts, batch.size()));
    };
  }

  private static void append(BytesBuilder results, BytesVector source, int row) {
    results.value().write(source.data(), source.starts()[row], source.lengthAt(row));
  }

  /** A binary as one character for each byte, so that the code for strings serves it too. */
  private static String textOf(Cursor in, int index) {
    return in.type(0) instanceof BinaryType
        ? new String(in.bytes(index), StandardCharsets.ISO_8859_1)
        : in.string(index);
  }

  private static Object resultOf(Cursor in, String text) {
    return in.type(0) instanceof BinaryType ? text.getBytes(StandardCharsets.ISO_8859_1) : text;
  }

  private static int offset(String text, long characters) {
    return text.offsetByCodePoints(
        0, (int) Math.max(0, Math.min(characters, text.codePointCount(0, text.length()))));
  }

  private static Builtin padding(boolean before) {
    return takes(STRING_OR_BINARY, INT, STRING_OR_BINARY)
        .optional(1)
        .mayFail()
        .rows(
            in -> {
              boolean binary = in.type(0) instanceof BinaryType;
              byte[] pad = in.size() > 2 ? in.data(2) : new byte[] {(byte) (binary ? 0 : ' ')};
              int padFrom = in.size() > 2 ? in.from(2) : 0;
              int padTo = in.size() > 2 ? in.to(2) : 1;
              long missing =
                  in.whole(1)
                      - (binary
                          ? in.to(0) - in.from(0)
                          : Utf8.count(in.data(0), in.from(0), in.to(0)));
              if (missing <= 0 || padFrom == padTo) {
                return in.slice(
                    0, in.from(0), skip(in.data(0), in.from(0), in.to(0), in.whole(1), binary));
              }
              in.copy(0, in.from(0), before ? in.from(0) : in.to(0));
              int padLength =
                  binary ? padTo - padFrom : Math.max(1, Utf8.count(pad, padFrom, padTo));
              for (; missing > 0; missing -= padLength) {
                in.out().write(pad, padFrom, skip(pad, padFrom, padTo, missing, binary) - padFrom);
              }
              return in.slice(0, before ? in.from(0) : in.to(0), in.to(0));
            });
  }

  private static int skip(byte[] data, int from, int to, long units, boolean binary) {
    return binary
        ? (int) Math.min(to, from + Math.max(0, units))
        : Utf8.skip(data, from, to, Math.max(0, units));
  }

  private static Object replace(Cursor in) {
    Needle old = Needle.of(in, 1);
    int from = in.from(0);
    for (int at;
        old.length() > 0 && (at = old.find(in.data(0), from, in.to(0))) >= 0;
        from = at + old.length()) {
      in.copy(0, from, at);
      in.copy(2, in.from(2), in.to(2));
    }
    return in.slice(0, from, in.to(0));
  }

  private static Object overlay(Cursor in) {
    String text = textOf(in, 0);
    String patch = textOf(in, 1);
    long resumes =
        in.whole(2) + (in.whole(3) >= 0 ? in.whole(3) : patch.codePointCount(0, patch.length()));
    return resultOf(
        in,
        text.substring(0, offset(text, in.whole(2) - 1))
            + patch
            + text.substring(
                offset(
                    text,
                    resumes >= 0 ? resumes - 1 : text.codePointCount(0, text.length()) + resumes)));
  }

  private static Object joinFlattened(Cursor in) {
    boolean begun = false;
    for (Cell argument : in.cells(1)) {
      for (Cell part :
          argument.type() instanceof ArrayType ? argument.elements() : List.of(argument)) {
        if (!part.isNull()) {
          in.copy(0, in.from(0), begun ? in.to(0) : in.from(0));
          append((BytesBuilder) in.results(), part.vector().asBytes(), part.row());
          begun = true;
        }
      }
    }
    return in.written();
  }

  private static String translate(Cursor in) {
    String text = in.string(0);
    String from = in.string(1);
    int[] to = in.parsed(2, replacements -> replacements.codePoints().toArray());
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0, character; i < text.length(); i += Character.charCount(character)) {
      character = text.codePointAt(i);
      int at = from.indexOf(character);
      if (at < 0) {
        result.appendCodePoint(character);
      } else if (from.codePointCount(0, at) < to.length) {
        result.appendCodePoint(to[from.codePointCount(0, at)]);
      }
    }
    return result.toString();
  }

  private static Object part(Cursor in) {
    int position = in.integer(2);
    if (position == 0) {
      throw SqlErrors.runtime(
          "INVALID_INDEX_OF_ZERO", "Parts count from 1, or back from -1; there is no part 0.");
    }
    Needle delimiter = Needle.of(in, 1);
    long skipped = position > 0 ? position - 1 : position + 1L;
    for (int at = in.from(0);
        position < 0 && (at = endOfPart(in, delimiter, at)) < in.to(0);
        at += delimiter.length()) {
      skipped++;
    }
    int from = in.from(0);
    for (; skipped > 0 && endOfPart(in, delimiter, from) < in.to(0); skipped--) {
      from = endOfPart(in, delimiter, from) + delimiter.length();
    }
    return skipped == 0 ? in.slice(0, from, endOfPart(in, delimiter, from)) : "";
  }

  private static int endOfPart(Cursor in, Needle delimiter, int from) {
    int end = delimiter.length() == 0 ? -1 : delimiter.find(in.data(0), from, in.to(0));
    return end < 0 ? in.to(0) : end;
  }

  private static @Nullable Object mask(Cursor in) {
    return in.isNull(0)
        ? null
        : in.string(0)
            .codePoints()
            .mapToObj(
                character -> {
                  int replacement =
                      switch (Character.getType(character)) {
                        case Character.UPPERCASE_LETTER -> 1;
                        case Character.LOWERCASE_LETTER -> 2;
                        case Character.DECIMAL_DIGIT_NUMBER -> 3;
                        default -> 4;
                      };
                  return in.isNull(replacement)
                      ? Character.toString(character)
                      : in.string(replacement);
                })
            .collect(joining());
  }

  /** A value of elt that can fail is computed only for the rows that choose it. */
  private static void spareUnchosen(Arguments a) {
    for (int i = 1; i < a.size(); i++) {
      if (Exprs.canFail(a.get(i)) || !Exprs.isPure(a.get(i))) {
        a.set(
            i,
            Case.of(
                Comparison.equal(a.get(0), Literal.ofLong(i, INT)),
                a.get(i),
                Literal.ofNull(a.type(i))));
      }
    }
  }
}
