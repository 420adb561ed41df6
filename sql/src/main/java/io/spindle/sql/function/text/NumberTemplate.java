package io.spindle.sql.function.text;

import io.spindle.sql.type.SqlErrors;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.DecimalType;

/** A format of to_number and to_char, such as {@code S$9,990.00}, in its parts. */
record NumberTemplate(
    String signBefore, String currency, String whole, String fraction, String signAfter) {
  private static final Pattern PARTS =
      Pattern.compile("(S|MI)?(\\$?)([09](?:,?[09])*+)?(\\.[09]*)?(S|MI|PR)?");

  static NumberTemplate of(String format) {
    String plain = format.toUpperCase(Locale.ROOT).replace('G', ',').replace('D', '.');
    Matcher parts = PARTS.matcher(plain);
    if (digits(plain) == 0) {
      throw SqlErrors.analysis(
          "INVALID_FORMAT.WRONG_NUM_DIGIT", "The number format '%s' needs a 0 or a 9.", format);
    } else if (!parts.matches() || (parts.group(1) != null && parts.group(5) != null)) {
      throw SqlErrors.analysis(
          "INVALID_FORMAT.UNEXPECTED_TOKEN",
          "The number format '%s' must be, in order: S or MI, $, digits with commas, a point and digits, and S, MI or PR.",
          format);
    }
    IntFunction<String> part = group -> Objects.requireNonNullElse(parts.group(group), "");
    return new NumberTemplate(
        part.apply(1), part.apply(2), part.apply(3), part.apply(4), part.apply(5));
  }

  private static int digits(String text) {
    return (int) text.chars().filter(Character::isDigit).count();
  }

  DecimalType type() {
    return new DecimalType(digits(whole) + digits(fraction), digits(fraction));
  }

  BigDecimal parse(String input) {
    String text = input.replace(" ", "");
    boolean bracketed = signAfter.equals("PR") && text.startsWith("<") && text.endsWith(">");
    int from =
        bracketed || (!signBefore.isEmpty() && (text.startsWith("-") || text.startsWith("+")))
            ? 1
            : 0;
    int to =
        text.length()
            - (bracketed
                    || (!signAfter.isEmpty()
                        && !signAfter.equals("PR")
                        && (text.endsWith("-") || text.endsWith("+")))
                ? 1
                : 0);
    String number =
        text.startsWith(currency, from) && from + currency.length() < to
            ? text.substring(from + currency.length(), to)
            : "";
    int point = number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
    String wholeShape = number.substring(0, point).replaceAll("\\d", "9");
    String fractionShape = number.substring(point).replaceAll("\\d", "9");
    boolean fits =
        whole.replace('0', '9').endsWith(wholeShape)
            && fraction.replace('0', '9').startsWith(fractionShape)
            && (!whole.startsWith("0") || point == whole.length());
    if (!fits || digits(number) == 0) {
      throw SqlErrors.illegalArgument(
          "INVALID_FORMAT.MISMATCH_INPUT",
          "'%s' does not have the format %s. Use try_to_number to get null instead.",
          input,
          signBefore + currency + whole + fraction + signAfter);
    }
    BigDecimal value = new BigDecimal(number.replace(",", "")).setScale(digits(fraction));
    return bracketed || text.contains("-") ? value.negate() : value;
  }

  String format(BigDecimal value) {
    BigDecimal magnitude = value.abs().stripTrailingZeros();
    boolean negative = value.signum() < 0;
    String before = signAfter.equals("PR") && negative ? "<" : sign(signBefore, negative);
    String wholeDigits =
        magnitude.toBigInteger().signum() == 0
            ? (fraction.isEmpty() || whole.isEmpty() || !before.isBlank() ? "" : "0")
            : magnitude.toBigInteger().toString();
    boolean wholeFits = wholeDigits.length() <= digits(whole);
    boolean fractionFits = magnitude.scale() <= digits(fraction);
    StringBuilder body = new StringBuilder(currency);
    body.append(
        wholeFits && fractionFits
            ? fillWhole(wholeDigits)
            : whole.replaceAll("\\d", "#").replace(',', ' '));
    if (!wholeFits || !fractionFits) {
      body.append(fraction.replaceAll("\\d", "#"));
    } else if (digits(fraction) > 0) {
      String plain = magnitude.setScale(digits(fraction)).toPlainString();
      body.append(plain, plain.indexOf('.'), plain.length());
    } else {
      body.append(" ".repeat(fraction.length()));
    }
    int padding = body.length() - body.toString().stripLeading().length();
    return body.insert(padding, before)
        .append(signAfter.equals("PR") ? (negative ? ">" : "  ") : sign(signAfter, negative))
        .toString();
  }

  private String fillWhole(String digits) {
    char[] filled = whole.toCharArray();
    int firstZero = whole.indexOf('0') == 0 ? 0 : whole.length();
    for (int at = filled.length - 1, left = digits.length(); at >= 0; at--) {
      boolean shown = left > 0 || at >= firstZero;
      filled[at] = !shown ? ' ' : filled[at] == ',' ? ',' : left > 0 ? digits.charAt(--left) : '0';
    }
    return new String(filled);
  }

  private static String sign(String token, boolean negative) {
    return token.isEmpty() ? "" : negative ? "-" : token.equals("S") ? "+" : " ";
  }
}
