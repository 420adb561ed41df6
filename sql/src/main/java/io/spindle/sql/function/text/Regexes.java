package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.function.collection.Maps;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.ArrayBuilder;
import io.spindle.sql.vector.BytesBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.MapType;
import org.jspecify.annotations.Nullable;

/** Functions of Java's regular expressions. Each takes the text first and the pattern second. */
public final class Regexes {
  private static final ArrayType STRINGS = new ArrayType(STRING, false);

  private Regexes() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "rlike", "regexp", "regexp_like" ->
          takes(STRING, STRING)
              .returns(BOOLEAN)
              .mayFailIf(Regexes::mayBeInvalid)
              .rows(
                  in -> {
                    AsciiPattern quick = quick(in);
                    return quick != null ? findFrom(in.from(0), quick, in) : matcher(in).find();
                  });
      case "regexp_extract" ->
          takes(STRING, STRING, INT).defaults(1).mayFail().rows(Regexes::extract);
      case "regexp_extract_all" ->
          takes(STRING, STRING, INT)
              .defaults(1)
              .returns(STRINGS.asNullable())
              .mayFail()
              .rows(in -> matcher(in).results().map(match -> group(match, in.integer(2))).toList());
      case "regexp_replace" ->
          takes(STRING, STRING, STRING, INT)
              .defaults(1)
              .mayFail()
              .returns(
                  a -> {
                    if (a.constant(3, INT) instanceof Long position && position < 1) {
                      throw a.mismatch("VALUE_OUT_OF_RANGE", "the position counts from 1.");
                    }
                    return STRING;
                  })
              .rows(Regexes::replace);
      case "regexp_count" ->
          takes(STRING, STRING)
              .returns(INT)
              .nullable()
              .mayFail()
              .rows(in -> matcher(in).results().count());
      case "regexp_substr" ->
          takes(STRING, STRING)
              .nullable()
              .mayFail()
              .rows(
                  in ->
                      matcher(in)
                          .results()
                          .findFirst()
                          .map(match -> match.group())
                          .filter(text -> !text.isEmpty())
                          .orElse(null));
      case "regexp_instr" ->
          takes(STRING, STRING, INT)
              .defaults(0)
              .returns(INT)
              .mayFail()
              .rows(
                  in -> {
                    Matcher matcher = matcher(in);
                    return matcher.find() ? in.string(0).codePointCount(0, matcher.start()) + 1 : 0;
                  });
      case "split" ->
          takes(STRING, STRING, INT)
              .defaults(-1)
              .returns(STRINGS)
              .mayFailIf(Regexes::mayBeInvalid)
              .rows(Regexes::split);
      case "str_to_map" ->
          takes(STRING, STRING, STRING)
              .defaults(",", ":")
              .returns(new MapType(STRING, STRING, true))
              .mayFail()
              .rows(
                  in -> {
                    List<List<String>> pairs =
                        split(in.string(0), compiled(in, 1).pattern(), -1, in).stream()
                            .map(pair -> split(pair, compiled(in, 2).pattern(), 2, in))
                            .toList();
                    return Maps.entries(
                        pairs.stream().map(pair -> pair.get(0)).toList(),
                        pairs.stream().map(pair -> pair.size() > 1 ? pair.get(1) : null).toList(),
                        in);
                  });
      default -> null;
    };
  }

  private static boolean mayBeInvalid(Arguments a) {
    try {
      return !(a.get(1) instanceof Literal pattern
          && (pattern.isNull() || Pattern.compile(pattern.stringValue()) != null));
    } catch (PatternSyntaxException e) {
      return true;
    }
  }

  private record Regex(Matcher matcher, @Nullable AsciiPattern quick) {}

  private static Matcher compiled(Cursor in, int index) {
    return regex(in, index).matcher;
  }

  /** Null unless the pattern and this row's text both suit it. */
  private static @Nullable AsciiPattern quick(Cursor in) {
    AsciiPattern quick = regex(in, 1).quick;
    return quick != null && quick.canRead(in.data(0), in.from(0), in.to(0)) ? quick : null;
  }

  private static boolean findFrom(int start, AsciiPattern quick, Cursor in) {
    return quick.find(in.data(0), in.from(0), start, in.to(0));
  }

  private static Regex regex(Cursor in, int index) {
    return in.parsed(
        index,
        pattern -> {
          try {
            // Preparing the quick form is worth it only for a pattern that every row shares.
            return new Regex(
                Pattern.compile(pattern).matcher(""),
                in.site().argument(index) instanceof Literal ? AsciiPattern.of(pattern) : null);
          } catch (PatternSyntaxException e) {
            throw SqlErrors.runtime(
                "INVALID_PARAMETER_VALUE.PATTERN",
                "'%s' is not a regular expression: %s.",
                pattern,
                e.getDescription());
          }
        });
  }

  private static Matcher matcher(Cursor in) {
    return compiled(in, 1).reset(new CancellableText(in.string(0), in.cancellation()));
  }

  private static String group(MatchResult match, int index) {
    if (index < 0 || index > match.groupCount()) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX",
          "The pattern has no group %d. Choose from 0, the whole match, to %d.",
          index,
          match.groupCount());
    }
    return Objects.requireNonNullElse(match.group(index), "");
  }

  private static Object extract(Cursor in) {
    AsciiPattern quick = quick(in);
    int group = in.integer(2);
    if (quick != null && group >= 0 && group <= quick.groupCount()) {
      return findFrom(in.from(0), quick, in)
          ? in.slice(0, quick.start(group), quick.end(group))
          : in.written();
    }
    Matcher matcher = matcher(in);
    return matcher.find() ? group(matcher, group) : "";
  }

  private static Object replace(Cursor in) {
    AsciiPattern quick = quick(in);
    if (quick == null
        || in.integer(3) != 1
        || in.string(2).contains("$")
        || in.string(2).contains("\\")) {
      return replaceInString(in);
    }
    int from = in.from(0);
    for (; findFrom(from, quick, in); from = quick.end(0)) {
      in.copy(0, from, quick.start(0));
      in.copy(2, in.from(2), in.to(2));
    }
    return in.slice(0, from, in.to(0));
  }

  private static Object split(Cursor in) {
    AsciiPattern quick = quick(in);
    if (quick == null || in.integer(2) > 0) {
      return split(in.string(0), compiled(in, 1).pattern(), in.integer(2), in);
    }
    ArrayBuilder arrays = (ArrayBuilder) in.results();
    BytesBuilder parts = (BytesBuilder) arrays.elements();
    int from = in.from(0);
    for (; findFrom(from, quick, in); from = quick.end(0)) {
      parts.add(in.data(0), from, quick.start(0));
    }
    parts.add(in.data(0), from, in.to(0));
    arrays.endValue();
    return Cursor.ADDED;
  }

  private static Object replaceInString(Cursor in) {
    String text = in.string(0);
    int start = in.integer(3) - 1;
    if (start > 0 && start >= text.codePointCount(0, text.length())) {
      return text;
    }
    Matcher matcher =
        compiled(in, 1)
            .reset(new CancellableText(text, in.cancellation()))
            .region(text.offsetByCodePoints(0, start), text.length());
    StringBuilder result = new StringBuilder();
    try {
      while (matcher.find()) {
        matcher.appendReplacement(result, in.string(2));
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw SqlErrors.runtime(
          "INVALID_REGEXP_REPLACE",
          "'%s' is not a valid replacement: %s. Put a backslash before a literal $ or backslash.",
          in.string(2),
          e.getMessage());
    }
    return matcher.appendTail(result).toString();
  }

  private static List<String> split(String text, Pattern pattern, int limit, Cursor in) {
    if (text.isEmpty() || !pattern.pattern().isEmpty()) {
      // String.split needs no matcher for a single plain character.
      boolean plain =
          pattern.pattern().length() == 1 && ".$|^".indexOf(pattern.pattern().charAt(0)) < 0;
      return Arrays.asList(
          plain
              ? text.split(pattern.pattern(), limit > 0 ? limit : -1)
              : pattern.split(
                  new CancellableText(text, in.cancellation()), limit > 0 ? limit : -1));
    }
    List<String> characters = new ArrayList<>();
    for (int at = 0, end; at < text.length(); at = end) {
      end = characters.size() + 1 == limit ? text.length() : text.offsetByCodePoints(at, 1);
      characters.add(text.substring(at, end));
    }
    return characters;
  }
}
