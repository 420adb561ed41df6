package io.spindle.sql.value;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Hexadecimal digits as SQL reads them. */
public final class Hex {
  private Hex() {}

  /** An odd number of digits has a zero before it. Null if there is any other character. */
  public static byte @Nullable [] decode(String digits) {
    return digits.chars().allMatch(HexFormat::isHexDigit)
        ? HexFormat.of().parseHex(digits.length() % 2 == 0 ? digits : "0" + digits)
        : null;
  }
}
