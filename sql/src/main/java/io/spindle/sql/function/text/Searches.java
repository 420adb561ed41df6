package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.STRING_OR_BINARY;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;
import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Functions that look for one string in another. */
public final class Searches {
  private Searches() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "like" ->
          a ->
              a.call(
                  isValidPattern(a) ? "like pattern" : "like column", a.get(0), a.get(1), a.get(2));
      case "ilike" ->
          a -> {
            a.count(2, 3).set(0, a.call("lower", a.get(0)));
            a.set(1, a.call("lower", a.get(1)));
            return a.passTo("like");
          };
      case "like pattern" ->
          takes(STRING, STRING, STRING)
              .returns(BOOLEAN)
              .vectors(
                  site -> {
                    LikePattern pattern =
                        LikePattern.parse(
                            (String) requireNonNull(site.constant(1)),
                            (String) requireNonNull(site.constant(2)));
                    return arguments -> pattern.matchAll(arguments[0].asBytes());
                  });
      case "like column" ->
          takes(STRING, STRING, STRING)
              .returns(BOOLEAN)
              .mayFail()
              .rows(
                  in -> {
                    byte[] text = in.bytes(0);
                    return in.parsed(1, pattern -> LikePattern.parse(pattern, in.string(2)))
                        .matches(text, 0, text.length);
                  });
      case "startswith" -> affix(false, true);
      case "endswith" -> affix(true, false);
      case "contains" -> affix(true, true);
      case "instr" -> a -> a.passTo(a.size() > 2 ? "nth instr" : "first instr");
      case "nth instr" ->
          takes(STRING, STRING, INT, INT)
              .defaults(1)
              .returns(INT)
              .mayFail()
              .rows(in -> nth(in.string(0), in.string(1), in.integer(2), in.integer(3)));
      case "first instr" ->
          takes(STRING, STRING).returns(INT).rows(in -> locate(in, Needle.of(in, 1), 0, 1));
      case "locate", "position" ->
          takes(STRING, STRING, INT)
              .defaults(1)
              .returns(INT)
              .seesNulls()
              .nullableIf(a -> a.get(0).nullable() || a.get(1).nullable())
              .rows(
                  in ->
                      in.isNull(2)
                          ? (Object) 0
                          : in.isNull(0) || in.isNull(1)
                              ? null
                              : locate(in, Needle.of(in, 0), 1, in.integer(2)));
      case "find_in_set" ->
          takes(STRING, STRING)
              .returns(INT)
              .rows(in -> Arrays.asList(in.string(1).split(",", -1)).indexOf(in.string(0)) + 1);
      default -> null;
    };
  }

  /**
   * Whether the pattern is a constant that cannot fail. Supplies the escape character if it is left
   * out.
   */
  private static boolean isValidPattern(Arguments a) {
    if (a.count(2, 3).size() == 2) {
      a.add(Literal.ofString("\\"));
    }
    String escape = (String) a.requiredConstant(2, STRING);
    if (escape.length() != 1) {
      throw SqlErrors.analysis(
          "INVALID_ESCAPE_CHAR", "The escape of LIKE must be one character, not '%s'.", escape);
    }
    return a.isConstant(1)
        && a.constant(1, STRING) instanceof String pattern
        && LikePattern.parse(pattern, escape) != null;
  }

  /**
   * @param start counts from 1, or back from -1 to search backwards
   */
  private static int nth(String text, String part, int start, int occurrence) {
    if (occurrence < 1) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.OCCURRENCE",
          "Occurrences count from 1, so there is no occurrence %d.",
          occurrence);
    }
    int length = text.codePointCount(0, text.length());
    int first = start > 0 ? start - 1 : length + start;
    if (start == 0 || first < 0 || first > length) {
      return 0;
    }
    int at = text.offsetByCodePoints(0, first) - Integer.signum(start);
    for (int found = 0; found < occurrence; found++) {
      at = start > 0 ? text.indexOf(part, at + 1) : text.lastIndexOf(part, at - 1);
      if (at < 0) {
        return 0;
      }
    }
    return text.codePointCount(0, at) + 1;
  }

  private static Builtin affix(boolean before, boolean after) {
    return takes(STRING_OR_BINARY, STRING_OR_BINARY)
        .returns(BOOLEAN)
        .vectors(
            site -> {
              if (site.argument(1) instanceof Literal part && !part.isNull()) {
                LikePattern pattern =
                    LikePattern.around(part.value().asBytes().bytesAt(0), before, after);
                return arguments -> pattern.matchAll(arguments[0].asBytes());
              }
              return arguments -> {
                BytesVector texts = arguments[0].asBytes();
                BytesVector parts = arguments[1].asBytes();
                long[] truth = new long[texts.size()];
                for (int row = 0; row < truth.length; row++) {
                  Needle part = new Needle(parts.bytesAt(row));
                  int start = texts.starts()[row];
                  int end = texts.ends()[row];
                  truth[row] =
                      part.find(
                                  texts.data(),
                                  after ? start : Math.max(start, end - part.length()),
                                  before ? end : Math.min(end, start + part.length()))
                              < 0
                          ? 0
                          : 1;
                }
                return new FixedVector(truth.length, truth, Nulls.union(arguments, truth.length));
              };
            });
  }

  private static int locate(Cursor in, Needle part, int textIndex, int start) {
    if (start < 1 || part.length() == 0) {
      return start < 1 ? 0 : 1;
    }
    byte[] text = in.data(textIndex);
    int from = in.from(textIndex);
    int to = in.to(textIndex);
    int found = part.find(text, Utf8.skip(text, from, to, start - 1), to);
    return found < 0 ? 0 : Utf8.count(text, from, found) + 1;
  }
}
