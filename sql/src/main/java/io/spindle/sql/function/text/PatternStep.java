package io.spindle.sql.function.text;

import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of an {@link AsciiPattern}, linked to the rest of it.
 *
 * @param starts the characters with which a match from here can begin; null if it can be empty
 */
record PatternStep(
    Kind kind,
    boolean @Nullable [] starts,
    @Nullable PatternStep next,
    Needle text,
    boolean[] members,
    int min,
    int max,
    List<PatternStep> options) {
  enum Kind {
    TEXT,
    /** From {@code min} to {@code max} of the {@code members}, as many as possible. */
    GREEDY,
    LAZY,
    /** Notes the position in slot {@code min}. */
    MARK,
    /** The first of the {@code options} that matches. Each goes on to the end of the pattern. */
    CHOICE,
    AT_START,
    AT_END,
    DONE
  }

  private static final Needle NO_TEXT = new Needle(new byte[0]);
  private static final boolean[] NO_MEMBERS = {};

  static PatternStep done() {
    return new PatternStep(Kind.DONE, null, null, NO_TEXT, NO_MEMBERS, 0, 0, List.of());
  }

  /** A step that takes no characters. */
  static PatternStep empty(Kind kind, int slot, PatternStep next) {
    return new PatternStep(kind, next.starts, next, NO_TEXT, NO_MEMBERS, slot, 0, List.of());
  }

  static PatternStep run(boolean[] members, int min, int max, boolean lazy, PatternStep next) {
    int[] listed = Selections.where(members, true, members.length);
    if (listed.length > 1 || listed.length == 0 || min != 1 || max != 1) {
      return new PatternStep(
          lazy ? Kind.LAZY : Kind.GREEDY,
          min > 0 ? members : union(members, next.starts),
          next,
          NO_TEXT,
          members,
          min,
          max,
          List.of());
    }
    byte[] text = new byte[1 + next.text.length()];
    text[0] = (byte) listed[0];
    System.arraycopy(next.text.bytes(), 0, text, 1, next.text.length());
    return new PatternStep(
        Kind.TEXT,
        members,
        next.kind == Kind.TEXT ? next.next : next,
        new Needle(text),
        NO_MEMBERS,
        0,
        0,
        List.of());
  }

  static PatternStep choice(List<PatternStep> options) {
    boolean[] starts = new boolean[256];
    for (PatternStep option : options) {
      starts = union(starts, option.starts);
    }
    return options.size() == 1
        ? options.get(0)
        : new PatternStep(Kind.CHOICE, starts, null, NO_TEXT, NO_MEMBERS, 0, 0, options);
  }

  private static boolean @Nullable [] union(boolean @Nullable [] some, boolean @Nullable [] more) {
    return some == null || more == null ? null : Nulls.union(some, more, some.length);
  }

  boolean canStart(byte[] data, int at, int to) {
    return starts == null || (at < to && starts[data[at] & 0xFF]);
  }
}
