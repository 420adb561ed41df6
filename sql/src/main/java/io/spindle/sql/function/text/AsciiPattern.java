package io.spindle.sql.function.text;

import io.spindle.sql.vector.Selections;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the commonest kind of regular expression straight on ASCII bytes: a sequence of characters
 * and classes, each perhaps greedily repeated, with plain groups and anchors at the ends. It finds
 * what {@link Matcher} would, since it tries the same choices in the same order, and asks {@link
 * Pattern} what each class holds. An instance belongs to one task.
 */
final class AsciiPattern {
  private static final int MAX_STEPS = 64;

  private static final Pattern STEP =
      Pattern.compile(
          "(\\\\[dDwWsStnr\\p{Punct} ]|\\[\\^?(?:\\\\[dDwWsStnr\\p{Punct} ]|[ -~&&[^\\[\\]\\\\]])+\\]|[ -~&&[^\\[\\](){}\\\\*+?|^$]])"
              + "(?:([*+?])|\\{(\\d{1,4})(,(\\d{1,4})?)?\\})?");

  /** From {@code min} to {@code max} characters that are among {@code members}. */
  private record Step(boolean[] members, int min, int max) {
    /** The character that it begins with, if there is only one. Otherwise -1. */
    int onlyStart() {
      int[] all = Selections.where(members, true, members.length);
      return min > 0 && all.length == 1 ? all[0] : -1;
    }

    boolean overlaps(Step other) {
      return IntStream.range(0, members.length).anyMatch(i -> members[i] && other.members[i]);
    }
  }

  private final Step[] steps;

  /** For each group from 0, the steps before its start and before its end. */
  private final int[] groupSteps;

  /** Whether a step could let the next one match by giving characters back. */
  private final boolean[] backtracks;

  /** What every match begins with; perhaps nothing. */
  private final Needle prefix;

  private final boolean atStart;
  private final boolean atEnd;

  /** Where each step began in the last match, and then where the match ended. */
  private final int[] positions;

  private AsciiPattern(List<Step> steps, List<Integer> groupSteps, boolean atStart, boolean atEnd) {
    this.steps = steps.toArray(Step[]::new);
    this.groupSteps = groupSteps.stream().mapToInt(Integer::intValue).toArray();
    this.atStart = atStart;
    this.atEnd = atEnd;
    this.positions = new int[steps.size() + 1];
    this.backtracks = new boolean[steps.size()];
    for (int i = 0; i + 1 < steps.size(); i++) {
      backtracks[i] = steps.get(i + 1).min == 0 || steps.get(i).overlaps(steps.get(i + 1));
    }
    byte[] fixed = new byte[steps.size()];
    int count = 0;
    for (; count < fixed.length && steps.get(count).max == 1; count++) {
      fixed[count] = (byte) steps.get(count).onlyStart();
      if (fixed[count] < 0) {
        break;
      }
    }
    this.prefix = new Needle(Arrays.copyOf(fixed, count));
  }

  /**
   * Null if the expression is of another kind, or can match nothing at all.
   *
   * @param regex known to be valid
   */
  static @Nullable AsciiPattern of(String regex) {
    List<Step> steps = new ArrayList<>();
    List<Integer> groupSteps = new ArrayList<>(List.of(0, 0));
    Deque<Integer> open = new ArrayDeque<>();
    Matcher step = STEP.matcher(regex);
    boolean atEnd = false;
    for (int at = regex.startsWith("^") ? 1 : 0; at < regex.length(); at++) {
      if (regex.charAt(at) == '(') {
        open.push(groupSteps.size() + 1);
        groupSteps.addAll(List.of(steps.size(), 0));
      } else if (regex.charAt(at) == ')') {
        groupSteps.set(open.pop(), steps.size());
      } else if (regex.charAt(at) == '$' && at == regex.length() - 1) {
        atEnd = true;
      } else if (steps.size() < MAX_STEPS && step.region(at, regex.length()).lookingAt()) {
        steps.add(stepOf(step));
        at = step.end() - 1;
      } else {
        return null;
      }
    }
    groupSteps.set(1, steps.size());
    return steps.stream().anyMatch(each -> each.min > 0)
        ? new AsciiPattern(steps, groupSteps, regex.startsWith("^"), atEnd)
        : null;
  }

  private static Step stepOf(Matcher step) {
    Matcher atom = Pattern.compile(step.group(1)).matcher("");
    boolean[] members = new boolean[256];
    for (char character = 0; character < 128; character++) {
      members[character] = atom.reset(String.valueOf(character)).matches();
    }
    if (step.group(3) != null) {
      int min = Integer.parseInt(step.group(3));
      return new Step(
          members,
          min,
          step.group(4) == null
              ? min
              : step.group(5) == null ? Integer.MAX_VALUE : Integer.parseInt(step.group(5)));
    }
    String repeat = Objects.requireNonNullElse(step.group(2), "");
    return new Step(
        members,
        repeat.isEmpty() || repeat.equals("+") ? 1 : 0,
        repeat.isEmpty() || repeat.equals("?") ? 1 : Integer.MAX_VALUE);
  }

  /** False for other characters, and for a last line break, before which {@code $} matches too. */
  boolean canRead(byte[] text, int from, int to) {
    return Utf8.isAscii(text, from, to) && !(atEnd && to > from && text[to - 1] < ' ');
  }

  int groupCount() {
    return groupSteps.length / 2 - 1;
  }

  /** Looks for the first match at or after {@code start} in a text that begins at {@code from}. */
  boolean find(byte[] text, int from, int start, int to) {
    if (atStart) {
      return start == from && matches(text, 0, from, to);
    }
    for (int at = candidate(text, start, to); at >= 0; at = candidate(text, at + 1, to)) {
      if (matches(text, prefix.length(), at + prefix.length(), to)) {
        for (int index = 0; index < prefix.length(); index++) {
          positions[index] = at + index;
        }
        return true;
      }
    }
    return false;
  }

  /** The next place where the prefix stands and a match could begin, or -1. */
  private int candidate(byte[] text, int start, int to) {
    if (prefix.length() > 0) {
      return prefix.find(text, start, to);
    }
    boolean[] first = steps[0].members;
    int at = start;
    while (steps[0].min > 0 && at < to && !first[text[at] & 0xFF]) {
      at++;
    }
    return at < to ? at : -1;
  }

  private boolean matches(byte[] text, int firstStep, int start, int to) {
    int at = start;
    for (int index = firstStep; index < steps.length; index++) {
      Step step = steps[index];
      positions[index] = at;
      int least = at + step.min;
      for (int most = at + Math.min(step.max, to - at);
          at < most && step.members[text[at] & 0xFF]; ) {
        at++;
      }
      if (at < least) {
        return false;
      }
      for (; backtracks[index] && at > least; at--) {
        if (matches(text, index + 1, at, to)) {
          return true;
        }
      }
    }
    positions[steps.length] = at;
    return !atEnd || at == to;
  }

  int start(int group) {
    return positions[groupSteps[2 * group]];
  }

  int end(int group) {
    return positions[groupSteps[2 * group + 1]];
  }
}
