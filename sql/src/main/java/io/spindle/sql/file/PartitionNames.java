package io.spindle.sql.file;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The names of partition folders, {@code column=value}, escaped as Hive and Spark escape them. */
public final class PartitionNames {
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";
  private static final String ESCAPED = "\"#%'*/:=?\\\u007f{[]^";

  private PartitionNames() {}

  /** An empty value is written like a null one, since other readers refuse {@code column=}. */
  public static String of(String column, @Nullable String value) {
    String name = escape(column, column.startsWith("."));
    return name
        + "="
        + (value == null || value.isEmpty() ? NULL : escape(value, value.equals(NULL)));
  }

  public static boolean isPartition(String folder) {
    return folder.indexOf('=') > 0;
  }

  public static String columnOf(String folder) {
    return unescape(folder.substring(0, folder.indexOf('=')));
  }

  public static @Nullable String valueOf(String folder) {
    String value = folder.substring(folder.indexOf('=') + 1);
    return value.equals(NULL) ? null : unescape(value);
  }

  private static String escape(String text, boolean firstToo) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char each = text.charAt(i);
      if (each < ' ' || ESCAPED.indexOf(each) >= 0 || (firstToo && i == 0)) {
        escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) each));
      } else {
        escaped.append(each);
      }
    }
    return escaped.toString();
  }

  private static String unescape(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      boolean escaped =
          text.charAt(i) == '%'
              && i + 2 < text.length()
              && HexFormat.isHexDigit(text.charAt(i + 1))
              && HexFormat.isHexDigit(text.charAt(i + 2));
      plain.append(escaped ? (char) HexFormat.fromHexDigits(text, i + 1, i + 3) : text.charAt(i));
      i += escaped ? 3 : 1;
    }
    return plain.toString();
  }
}
