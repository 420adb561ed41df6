package io.spindle.sql.value;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers and booleans as casts read them. Each method gives null for malformed text. */
public final class NumberText {
  private NumberText() {}

  /** Without the spaces and control characters at its ends. */
  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isBlank(text.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == 0x7F;
  }

  /**
   * @param dropFraction whether digits after a point are allowed, and ignored
   */
  public static @Nullable Long parseLong(String input, boolean dropFraction) {
    String text = trim(input);
    boolean negative = text.startsWith("-");
    int at = negative || text.startsWith("+") ? 1 : 0;
    if (at == text.length()) {
      return null;
    }
    long negated = 0;
    boolean inFraction = false;
    for (; at < text.length(); at++) {
      int digit = text.charAt(at) - '0';
      if (text.charAt(at) == '.' && dropFraction && !inFraction) {
        inFraction = true;
      } else if (digit < 0 || digit > 9) {
        return null;
      } else if (!inFraction) {
        if (negated < Long.MIN_VALUE / 10 || negated * 10 < Long.MIN_VALUE + digit) {
          return null;
        }
        negated = negated * 10 - digit;
      }
    }
    return !negative && negated == Long.MIN_VALUE ? null : negative ? negated : -negated;
  }

  /**
   * @param single whether to round to the nearest float
   */
  public static @Nullable Double parseDouble(String input, boolean single) {
    String text = input.trim();
    if (text.isEmpty()) {
      return null;
    } else if (text.chars().noneMatch(Character::isDigit)) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
        case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
        case "nan", "+nan", "-nan" -> Double.NaN;
        default -> null;
      };
    }
    try {
      return single ? Float.parseFloat(text) : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public static @Nullable BigDecimal parseDecimal(String text) {
    try {
      return new BigDecimal(text.trim());
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public static @Nullable Boolean parseBoolean(String text) {
    return switch (trim(text).toLowerCase(Locale.ROOT)) {
      case "t", "true", "y", "yes", "1" -> true;
      case "f", "false", "n", "no", "0" -> false;
      default -> null;
    };
  }
}
