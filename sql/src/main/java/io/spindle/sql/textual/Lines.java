package io.spindle.sql.textual;

import io.spindle.sql.file.FileRange;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.BytesVector;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines that start in a range of a file. */
public final class Lines {
  private final TextInput input;
  private final byte @Nullable [] separator;
  private final long end;

  /**
   * @param separator null for LF, CRLF and CR
   */
  public Lines(TextSource source, FileRange range, byte @Nullable [] separator) {
    this.separator = separator;
    this.end = TextInput.endOf(range);
    this.input =
        new TextInput(
            source, Math.max(0, range.start() - (separator == null ? 1 : separator.length)));
    if (range.start() > 0) {
      skipLine();
    }
  }

  /**
   * A separator that can overlap itself, such as "||", cannot be found from the middle of a file.
   */
  static boolean canSplitAt(byte @Nullable [] separator) {
    return separator == null
        || IntStream.range(1, separator.length).noneMatch(i -> separator[i] == separator[0]);
  }

  /** Its position is the start of the next line. */
  public TextInput input() {
    return input;
  }

  public void skipLine() {
    int lineEnd;
    while ((lineEnd = endOfLine(input.position())) < 0) {
      input.readMore();
    }
    input.position(after(lineEnd));
  }

  /** Negative if more must be read to tell. */
  private int endOfLine(int from) {
    byte[] data = input.data();
    int limit = input.limit();
    int at = from;
    if (separator == null) {
      at = ByteSearch.lineEnd(data, at, limit);
    } else {
      long first = ByteSearch.spread(separator[0]);
      while ((at = ByteSearch.either(data, at, limit, first, first)) < limit
          && !ByteSearch.startsWith(data, at, limit, separator)) {
        at++;
      }
    }
    return at + 1 >= limit && !input.isLast() ? -1 : at;
  }

  private int after(int lineEnd) {
    byte[] data = input.data();
    int length =
        separator != null
            ? separator.length
            : data[lineEnd] == '\r' && data[lineEnd + 1] == '\n' ? 2 : 1;
    return Math.min(input.limit(), lineEnd + length);
  }

  /** At least one line, in an array with padding; or null at the end. */
  public @Nullable BytesVector next(int most) {
    while (input.offsetOf(input.position()) < end
        && !(input.isLast() && input.position() == input.limit())) {
      int stop = input.positionOf(end);
      int at = input.position();
      int[] starts = new int[Math.min(most, stop - at)];
      int[] ends = new int[starts.length];
      int count = 0;
      for (int lineEnd; count < most && at < stop && (lineEnd = endOfLine(at)) >= 0; count++) {
        starts[count] = at;
        ends[count] = lineEnd;
        at = after(lineEnd);
      }
      if (count > 0) {
        input.position(at);
        return checked(new BytesVector(count, input.data(), starts, ends, null), input);
      }
      input.readMore();
    }
    input.close();
    return null;
  }

  /** A file's whole text, as one value. */
  public static BytesVector whole(TextInput input) {
    try (input) {
      while (!input.isLast()) {
        input.readMore();
      }
    }
    return checked(
        new BytesVector(
            1, input.data(), new int[] {input.position()}, new int[] {input.limit()}, null),
        input);
  }

  private static BytesVector checked(BytesVector lines, TextInput input) {
    return input.checkEncoding(lines.starts()[0], lines.ends()[lines.size() - 1])
        ? lines
        : TextInput.repaired(lines);
  }

  /** What {@code decode} makes of each batch of lines. */
  public Batches batches(int most, Function<BytesVector, Batches> decode) {
    return Batches.concat(
        () -> {
          BytesVector lines = next(most);
          return lines == null ? null : decode.apply(lines);
        });
  }
}
