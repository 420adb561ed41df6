package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.Cancellation;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.vector.Selections;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.spark.sql.types.ArrayType;
import org.jspecify.annotations.Nullable;

/** Functions for matching and checking text that people typed. */
public final class Likeness {
  /** The digit of each letter; vowels separate equal digits, and H and W do not. */
  private static final String SOUNDS = "0123012-02245501262301-202";

  private Likeness() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "levenshtein" ->
          takes(STRING, STRING, INT)
              .optional(1)
              .returns(INT)
              .rows(
                  in -> {
                    int distance =
                        distance(
                            codePoints(in.string(0)), codePoints(in.string(1)), in.cancellation());
                    return in.size() > 2 && distance > in.integer(2) ? -1 : distance;
                  });
      case "soundex" -> takes(STRING).rows(in -> soundex(in.string(0)));
      case "jaro_winkler_similarity" ->
          takes(STRING, STRING)
              .returns(DOUBLE)
              .rows(in -> new JaroWinklerSimilarity().apply(in.string(0), in.string(1)));
      case "sentences" ->
          takes(STRING, STRING, STRING)
              .defaults("", "")
              .seesNulls()
              .nullable()
              .returns(new ArrayType(new ArrayType(STRING, false), false))
              .rows(in -> in.isNull(0) ? null : sentences(in));
      case "luhn_check" ->
          takes(STRING).returns(BOOLEAN).nullable().rows(in -> passesLuhn(in.string(0)));
      default -> null;
    };
  }

  private static List<List<String>> sentences(Cursor in) {
    Locale locale =
        in.isNull(1) || in.string(1).isEmpty()
            ? Locale.US
            : new Locale(in.string(1), in.isNull(2) ? "" : in.string(2));
    return pieces(in.string(0), BreakIterator.getSentenceInstance(locale)).stream()
        .map(
            sentence ->
                pieces(sentence, BreakIterator.getWordInstance(locale)).stream()
                    .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
                    .toList())
        .toList();
  }

  private static List<String> pieces(String text, BreakIterator breaks) {
    List<String> pieces = new ArrayList<>();
    breaks.setText(text);
    for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
      pieces.add(text.substring(start, breaks.current()));
    }
    return pieces;
  }

  private static int[] codePoints(String text) {
    int[] points = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < points.length; at += Character.charCount(points[i++])) {
      points[i] = text.codePointAt(at);
    }
    return points;
  }

  private static int distance(int[] a, int[] b, Cancellation cancellation) {
    int[] costs = Selections.range(0, b.length + 1);
    for (int character : a) {
      cancellation.check();
      int diagonal = costs[0]++;
      for (int j = 1; j <= b.length; j++) {
        int best =
            Math.min(
                diagonal + (character == b[j - 1] ? 0 : 1), 1 + Math.min(costs[j], costs[j - 1]));
        diagonal = costs[j];
        costs[j] = best;
      }
    }
    return costs[b.length];
  }

  private static String soundex(String text) {
    if (text.isEmpty() || letter(text.charAt(0)) < 0) {
      return text;
    }
    StringBuilder code = new StringBuilder().append((char) ('A' + letter(text.charAt(0))));
    char last = SOUNDS.charAt(letter(text.charAt(0)));
    for (int at = 1; at < text.length() && code.length() < 4; at++) {
      char sound = letter(text.charAt(at)) < 0 ? '0' : SOUNDS.charAt(letter(text.charAt(at)));
      if (sound > '0' && sound != last) {
        code.append(sound);
      }
      last = sound == '-' ? last : sound;
    }
    return code.append("000").substring(0, 4);
  }

  private static int letter(char c) {
    return c < 128 && Character.isLetter(c) ? Character.toUpperCase(c) - 'A' : -1;
  }

  private static boolean passesLuhn(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(digits.length() - 1 - i), 10);
      if (digit < 0) {
        return false;
      }
      sum += i % 2 == 0 ? digit : 2 * digit % 10 + digit / 5;
    }
    return !digits.isEmpty() && sum % 10 == 0;
  }
}
