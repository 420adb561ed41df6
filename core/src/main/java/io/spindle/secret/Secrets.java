package io.spindle.secret;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds passwords, keys and tokens in settings, URLs, SQL and messages, in linear time. */
public final class Secrets {
  public static final String HIDDEN = "*********(redacted)";

  private static final String SURE =
      "passw(?:or)?d|passphrase|pwd|(?:api|access|account|private|secret|encryption|signing|master|shared|auth|licen[cs]e|subscription)[._-]?key";

  private static final Pattern KEY =
      Pattern.compile(
          "(?i)"
              + SURE
              + "|secret|token(?!i[sz])|credentials?$|(?:^|[._-])(?:sas[._-]|(?:sas|pass|pw|sig|signature|authorization)$)");

  /** A name that is no ordinary word, so that what follows it in prose is a secret too. */
  private static final Pattern SURE_KEY =
      Pattern.compile("(?i)(?:" + SURE + "|client[._-]?secret|authorization)$");

  /** A name, and what joins it to a value: {@code a=}, {@code "a": }, {@code a '}, {@code --a }. */
  private static final Pattern NAMED =
      Pattern.compile(
          "(?<![\\w.-])(?=([\\w.-]++))(?:\\1([\"'`]?+)(\\s*+(?:=>?+|:|->)[ \\t]*+|\\s++(?=[\"']))|--[\\w.-]++ ++(?!-))");

  private static final String QUOTED =
      "'((?:[^'\\\\]|\\\\.|'')*+)|\"((?:[^\"\\\\]|\\\\.|\"\")*+)|\\{((?:[^}]|}})*+)";

  private static final Pattern VALUE =
      Pattern.compile("(?s)" + QUOTED + "|(?:Bearer |Basic )?+([^\\s&;'\"]++)");

  /** In a connection string, only a semicolon ends a value. */
  private static final Pattern PROPERTY = Pattern.compile("(?s)" + QUOTED + "|([^;\\n'\"]++)");

  /** Passwords without a name: of a URL's user, in Oracle's URLs, and in CREATE USER. */
  private static final Pattern UNNAMED =
      Pattern.compile(
          "(?i)://[^/:@\\s;?]{0,200}+:(?!\\d{1,5}[/;?,])([^\\s'\"]{1,300}?)@(?![^/\\s'\"?;]{0,300}@)"
              + "|jdbc:oracle:\\w{1,8}+:[^/@\\s]{1,200}+/(\"[^\"]{1,300}+\"|[^@\\s]{1,300}+)@"
              + "|\\bidentified\\s++by\\s++['\"]?+([^\\s'\"]++)");

  /** The start of a call of a SQL function whose second argument is a key. */
  private static final Pattern CIPHER = Pattern.compile("(?i)aes_(?:en|de)crypt\\s*+\\(");

  /** What decides where an argument ends. */
  private static final Pattern CALL_PART =
      Pattern.compile(
          "(?s)(?<call>"
              + CIPHER.pattern()
              + ")|(?<!\\w)(?:'(?:[^'\\\\]|\\\\.)*+'?+|\"(?:[^\"\\\\]|\\\\.)*+\"?+)|[()]|,\\s*+");

  private record Span(int start, int end) {}

  private Secrets() {}

  /** Whether a setting, option or variable has a secret's name, or a secret in its value. */
  public static boolean isSecret(String key, String value) {
    return KEY.matcher(key).find() || !spansIn(value).isEmpty();
  }

  /** The secrets in a text. */
  public static List<String> in(String text) {
    return spansIn(text).stream().map(span -> text.substring(span.start, span.end)).toList();
  }

  /** The text with {@link #HIDDEN} for each secret. A second call changes nothing. */
  public static String hide(String text) {
    List<Span> spans = spansIn(text);
    if (spans.isEmpty()) {
      return text;
    }
    StringBuilder clean = new StringBuilder();
    int from = 0;
    for (Span span : spans) {
      if (span.start >= from) {
        clean.append(text, from, span.start).append(HIDDEN);
      }
      from = Math.max(from, span.end);
    }
    return clean.append(text, from, text.length()).toString();
  }

  /** The text with stars over its secrets, so that everything else stays in its line and column. */
  public static String mask(String text) {
    char[] masked = text.toCharArray();
    for (Span span : spansIn(text)) {
      for (int i = span.start; i < span.end; i++) {
        masked[i] = masked[i] == '\n' ? '\n' : '*';
      }
    }
    return new String(masked);
  }

  private static List<Span> spansIn(String text) {
    if (text.indexOf('=') < 0
        && text.indexOf(',') < 0
        && text.indexOf(':') < 0
        && text.indexOf(' ') < 0
        && text.indexOf('\'') < 0) {
      return List.of();
    }
    List<Span> spans = new ArrayList<>();
    Matcher named = NAMED.matcher(text);
    for (int from = 0; named.find(from); ) {
      from = named.end();
      if (KEY.matcher(named.group(1)).find() && assigns(named, text)) {
        boolean isProperty = named.start() > 0 && text.charAt(named.start() - 1) == ';';
        Matcher value = (isProperty ? PROPERTY : VALUE).matcher(text).region(from, text.length());
        if (value.lookingAt()) {
          spans.add(withoutPunctuation(spanOf(value), text, value.start(4) >= 0));
          from = value.end();
        }
      }
    }
    for (Matcher unnamed = UNNAMED.matcher(text); unnamed.find(); ) {
      spans.add(spanOf(unnamed));
    }
    Matcher cipher = CIPHER.matcher(text);
    for (int from = 0; cipher.find(from); ) {
      from = addCipherKeys(text, cipher.start(), spans);
    }
    spans.removeIf(span -> span.start == span.end);
    spans.sort(Comparator.comparingInt(Span::start));
    return spans;
  }

  /** Adds the keys of the call that starts here and of those inside it, and returns its end. */
  private static int addCipherKeys(String text, int start, List<Span> spans) {
    // For each open bracket, where its key starts, or else one of these.
    int beforeKey = -1;
    int noKey = -2;
    Deque<Integer> open = new ArrayDeque<>();
    Matcher part = CALL_PART.matcher(text).region(start, text.length());
    while (part.find()) {
      char first = text.charAt(part.start());
      if (part.start("call") >= 0 || first == '(') {
        open.push(first == '(' ? noKey : beforeKey);
      } else if (first == ',' || first == ')') {
        int key = open.pop();
        if (key >= 0) {
          spans.add(new Span(key, part.start()));
        }
        if (first == ',') {
          open.push(key == beforeKey ? part.end() : noKey);
        } else if (open.isEmpty()) {
          return part.end();
        }
      }
    }
    open.stream().filter(key -> key >= 0).forEach(key -> spans.add(new Span(key, text.length())));
    return text.length();
  }

  /** Tells a secret's name and value from prose and from a comparison of columns. */
  private static boolean assigns(Matcher named, String text) {
    String joint = named.group(3);
    String before = text.substring(Math.max(0, named.start() - 80), named.start());
    if (joint == null || joint.equals("=") || !named.group(2).isEmpty()) {
      return true;
    } else if (joint.isBlank()) {
      // Not in "Unrecognized token 'x'".
      return !named.group(1).equalsIgnoreCase("token")
          || before.stripTrailing().matches("(?s).*[(,]");
    } else if (joint.contains("=")
        && (text.startsWith("'", named.end())
            || text.startsWith("\"", named.end())
            || before.matches("(?is).*\\bset\\s+"))) {
      return true;
    }
    return !before.endsWith("/")
        && SURE_KEY.matcher(named.group(1)).find()
        && !text.startsWith("YES)", named.end())
        && !text.startsWith("NO)", named.end());
  }

  private static Span spanOf(Matcher match) {
    int group = 1;
    while (match.start(group) < 0) {
      group++;
    }
    return new Span(match.start(group), match.end(group));
  }

  private static Span withoutPunctuation(Span span, String text, boolean isUnquoted) {
    int end = span.end;
    while (isUnquoted
        && end > span.start
        && ",)]}".indexOf(text.charAt(end - 1)) >= 0
        && !text.startsWith(HIDDEN, end - HIDDEN.length())) {
      end--;
    }
    return new Span(span.start, end);
  }
}
