package io.spindle.sql.function.text;

import io.spindle.sql.function.text.PatternStep.Kind;
import io.spindle.sql.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a valid regular expression into {@link PatternStep}s, asking the JDK what each class holds.
 */
final class PatternParser {
  private static final int MAX_PARTS = 200;
  private static final String IGNORE_CASE = "(?i)";
  private static final Pattern RUN =
      Pattern.compile(
          "(\\\\[dDwWsStnr\\p{Punct} ]|\\[\\^?(?:\\\\[dDwWsStnr\\p{Punct} ]|[ -~&&[^\\[\\]\\\\]])+\\]|[ -~&&[^\\[\\](){}\\\\*+?|^$]])"
              + "(?:(?:([*+?])|\\{(\\d{1,4})(,(\\d{1,4})?)?\\})(\\?)?)?");

  private final String regex;
  private final int flags;
  private final Matcher run;
  private int at;
  private int groups;
  private int parts;
  private boolean supported = true;

  /** Makes the steps of a part of the pattern, given those that follow it. */
  private interface Part extends UnaryOperator<PatternStep> {}

  PatternParser(String regex) {
    this.regex = regex;
    this.run = RUN.matcher(regex);
    this.flags = skip(IGNORE_CASE) ? Pattern.CASE_INSENSITIVE : 0;
  }

  /** Null if the expression has anything that {@link AsciiPattern} does not run. */
  @Nullable PatternStep parse() {
    Part whole = alternatives();
    return supported ? whole.apply(PatternStep.done()) : null;
  }

  int groupCount() {
    return groups;
  }

  private boolean skip(String text) {
    boolean present = regex.startsWith(text, at);
    at += present ? text.length() : 0;
    return present;
  }

  private Part alternatives() {
    List<Part> options = new ArrayList<>();
    do {
      options.add(sequence());
    } while (supported && skip("|"));
    return next -> PatternStep.choice(Lists.map(options, option -> option.apply(next)));
  }

  private Part sequence() {
    Deque<Part> lastFirst = new ArrayDeque<>();
    while (supported && at < regex.length() && "|)".indexOf(regex.charAt(at)) < 0) {
      supported = ++parts <= MAX_PARTS;
      lastFirst.push(part());
    }
    return next -> {
      PatternStep first = next;
      for (Part part : lastFirst) {
        first = part.apply(first);
      }
      return first;
    };
  }

  private Part part() {
    if (skip("^")) {
      return next -> PatternStep.empty(Kind.AT_START, 0, next);
    } else if (skip("$")) {
      return next -> PatternStep.empty(Kind.AT_END, 0, next);
    } else if (skip("(")) {
      Part group = group();
      return skip("?") ? next -> PatternStep.choice(List.of(group.apply(next), next)) : group;
    } else if (run.region(at, regex.length()).lookingAt()) {
      at = run.end();
      return repetition();
    }
    supported = false;
    return next -> next;
  }

  private Part group() {
    int slot = skip("?:") ? 0 : 2 * ++groups;
    Part inside = alternatives();
    skip(")");
    return slot == 0
        ? inside
        : next ->
            PatternStep.empty(
                Kind.MARK, slot, inside.apply(PatternStep.empty(Kind.MARK, slot + 1, next)));
  }

  private Part repetition() {
    Matcher atom = Pattern.compile(run.group(1), flags).matcher("");
    boolean[] members = new boolean[256];
    for (char character = 0; character < 128; character++) {
      members[character] = atom.reset(String.valueOf(character)).matches();
    }
    String sign = Objects.requireNonNullElse(run.group(2), "");
    int min =
        run.group(3) != null
            ? Integer.parseInt(run.group(3))
            : sign.isEmpty() || sign.equals("+") ? 1 : 0;
    boolean open = sign.equals("*") || sign.equals("+") || ",".equals(run.group(4));
    int max =
        open
            ? Integer.MAX_VALUE
            : run.group(5) != null ? Integer.parseInt(run.group(5)) : sign.isEmpty() ? min : 1;
    boolean lazy = run.group(6) != null;
    return next -> PatternStep.run(members, min, max, lazy, next);
  }
}
