package io.spindle.yarn.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries text through a NodeManager's launch script. That script puts the command and each
 * variable's value between double quotes without escaping them, after turning doubled opening
 * braces into a dollar sign and deleting doubled closing ones.
 *
 * <p>Java options go this way and not in a file, because users expect YARN to fill in {@code
 * <LOG_DIR>} and a variable in doubled braces there.
 */
final class ShellText {
  private static final Pattern IN_WORD = Pattern.compile("\\{\\{(\\w+)}}|[\\\\\"$`{}]");
  private static final Pattern IN_VALUE =
      Pattern.compile("\\{\\{(\\w+)}}|\\$\\{(\\w+)}|\\$([A-Za-z_]\\w*)|[\\\\\"$`{}]");

  private ShellText() {}

  /** One word of a command, which a second shell parses again. */
  static String word(String text) {
    return text("'" + text.replace("'", "'\\''") + "'");
  }

  /** What stands between double quotes for a text, with its variables in doubled braces. */
  static String text(String text) {
    return escape(text, IN_WORD);
  }

  /** A variable's value. It may name other variables, as in {@code $PATH:/opt/bin}. */
  static String value(String text) {
    return escape(text, IN_VALUE);
  }

  private static String escape(String text, Pattern special) {
    return special.matcher(text).replaceAll(match -> Matcher.quoteReplacement(replacement(match)));
  }

  /** An empty pair of quotes after each brace keeps it apart from the next. */
  private static String replacement(MatchResult match) {
    for (int group = 1; group <= match.groupCount(); group++) {
      if (match.group(group) != null) {
        return "${" + match.group(group) + "}\"\"";
      }
    }
    String character = match.group();
    return "{}".contains(character) ? character + "\"\"" : "\\" + character;
  }

  /** Splits options at white space, minding quotes and backslashes as a shell does. */
  static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\\' && quote != '\'' && i + 1 < text.length()) {
        word.append(text.charAt(++i));
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else if (quote == 0 && Character.isWhitespace(c)) {
        words.add(word.toString());
        word.setLength(0);
      } else {
        word.append(c);
      }
    }
    if (quote != 0) {
      throw new IllegalArgumentException("a quote is not closed");
    }
    words.add(word.toString());
    return words.stream().filter(found -> !found.isEmpty()).toList();
  }
}
