package io.spindle.sql.function.text;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Cancellation;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Runs the common kinds of regular expression straight on ASCII bytes: characters and classes, each
 * perhaps repeated; groups, perhaps optional; alternatives and anchors. It finds what {@link
 * Matcher} would, since it tries the same choices in the same order. An instance belongs to one
 * task.
 */
final class AsciiPattern {
  private final PatternStep first;
  private final boolean[] starts;

  /** What every match begins with; perhaps nothing. */
  private final Needle prefix;

  private final boolean looksAtEnd;

  /** Where each group from 0 began and ended in the last match; -1 if it took no part. */
  private final int[] marks;

  private final Cancellation cancellation = new Cancellation();

  private int textStart;

  private AsciiPattern(PatternStep first, boolean[] starts, int groups, boolean looksAtEnd) {
    this.first = first;
    this.starts = starts;
    this.looksAtEnd = looksAtEnd;
    this.marks = new int[2 * groups + 2];
    PatternStep leading = first;
    while (leading.kind() == PatternStep.Kind.MARK) {
      leading = requireNonNull(leading.next());
    }
    this.prefix = leading.text();
  }

  /**
   * Null if the expression is of another kind, or can match nothing at all.
   *
   * @param regex known to be valid
   */
  static @Nullable AsciiPattern of(String regex) {
    PatternParser parser = new PatternParser(regex);
    PatternStep first = parser.parse();
    return first == null || first.starts() == null
        ? null
        : new AsciiPattern(first, first.starts(), parser.groupCount(), regex.contains("$"));
  }

  /** False for other characters, and for a last line break, before which {@code $} matches too. */
  boolean canRead(byte[] text, int from, int to) {
    return Utf8.isAscii(text, from, to) && !(looksAtEnd && to > from && text[to - 1] < ' ');
  }

  int groupCount() {
    return marks.length / 2 - 1;
  }

  /** Looks for the first match at or after {@code start} in a text that begins at {@code from}. */
  boolean find(byte[] text, int from, int start, int to) {
    textStart = from;
    for (int slot = 2; slot < marks.length; slot++) {
      marks[slot] = -1;
    }
    if (first.kind() == PatternStep.Kind.AT_START) {
      marks[0] = start;
      return matches(first, text, start, to);
    }
    for (int at = candidate(text, start, to); at >= 0; at = candidate(text, at + 1, to)) {
      if (matches(first, text, at, to)) {
        marks[0] = at;
        return true;
      }
    }
    return false;
  }

  private int candidate(byte[] text, int start, int to) {
    if (prefix.length() > 0) {
      return prefix.find(text, start, to);
    }
    int at = start;
    while (at < to && !starts[text[at] & 0xFF]) {
      at++;
    }
    return at < to ? at : -1;
  }

  private boolean matches(PatternStep from, byte[] text, int start, int to) {
    int at = start;
    for (PatternStep step = from; ; step = requireNonNull(step.next())) {
      PatternStep.Kind kind = step.kind();
      if (kind == PatternStep.Kind.TEXT) {
        if (step.text().length() > to - at || !step.text().isAt(text, at)) {
          return false;
        }
        at += step.text().length();
      } else if (kind == PatternStep.Kind.DONE) {
        marks[1] = at;
        return true;
      } else if (kind == PatternStep.Kind.GREEDY) {
        return matchesLongest(step, text, at, to);
      } else if (kind == PatternStep.Kind.MARK) {

        boolean found = matches(requireNonNull(step.next()), text, at, to);
        marks[step.min()] = found ? at : -1;
        return found;
      } else if (kind == PatternStep.Kind.CHOICE) {
        return matchesAny(step.options(), text, at, to);
      } else if (kind == PatternStep.Kind.LAZY) {
        return matchesShortest(step, text, at, to);
      } else if (at != (kind == PatternStep.Kind.AT_START ? textStart : to)) {
        return false;
      }
    }
  }

  private boolean goesOn(PatternStep step, byte[] text, int at, int to) {
    return step.canStart(text, at, to) && matches(step, text, at, to);
  }

  private boolean matchesAny(List<PatternStep> options, byte[] text, int at, int to) {
    for (int i = 0; i < options.size(); i++) {
      if (goesOn(options.get(i), text, at, to)) {
        return true;
      }
    }
    cancellation.check();
    return false;
  }

  private boolean matchesLongest(PatternStep run, byte[] text, int start, int to) {
    boolean[] members = run.members();
    int at = start;
    for (int most = start + Math.min(run.max(), to - start);
        at < most && members[text[at] & 0xFF]; ) {
      at++;
    }
    for (; at - start >= run.min(); at--) {
      if (goesOn(requireNonNull(run.next()), text, at, to)) {
        return true;
      }
    }
    // Only failures can multiply, so a match pays nothing for this.
    cancellation.check();
    return false;
  }

  private boolean matchesShortest(PatternStep run, byte[] text, int start, int to) {
    for (int at = start; ; at++) {
      if (at - start >= run.min() && goesOn(requireNonNull(run.next()), text, at, to)) {
        return true;
      } else if (at - start == run.max() || at == to || !run.members()[text[at] & 0xFF]) {
        cancellation.check();
        return false;
      }
    }
  }

  /** A group that took no part is empty. */
  int start(int group) {
    return Math.max(0, marks[2 * group]);
  }

  int end(int group) {
    return Math.max(0, marks[2 * group + 1]);
  }
}
