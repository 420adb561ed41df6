package io.spindle.sql.csv;

import io.spindle.sql.file.FileRange;
import io.spindle.sql.textual.ByteSearch;
import io.spindle.sql.textual.Lines;
import io.spindle.sql.textual.TextInput;
import io.spindle.sql.textual.TextSource;

/**
 * Finds where a record starts from the middle of a file, where a line break may lie inside quotes.
 * It is a guess, though one that two neighbouring tasks make alike. The earlier task arrives there
 * knowing the truth, and fails the job if the guess was wrong.
 */
final class Boundaries {
  /** The most of a quoted field that can lie beyond a cut. */
  private static final int WINDOW = 4 << 20;

  private static final int RECORDS_COMPARED = 16;

  private Boundaries() {}

  /** The offset of the first record that starts at or after {@code offset}. */
  static long from(TextSource source, long offset, Dialect dialect, int width) {
    try (TextInput input =
        new Lines(
                source,
                new FileRange(source.location(), source.length(), 0, offset, source.length()),
                null)
            .input()) {
      long lineStart = input.offsetOf(input.position());
      if (!dialect.spansLines || dialect.quote == Dialect.OFF) {
        return lineStart;
      }
      while (!input.isLast() && input.limit() - input.position() < WINDOW) {
        input.readMore();
      }
      long quotes = ByteSearch.spread(dialect.quote);
      if (ByteSearch.either(input.data(), input.position(), input.limit(), quotes, quotes)
          == input.limit()) {
        return lineStart;
      }
      RecordScanner scanner = new RecordScanner(dialect).over(input);
      Fields rest = scanner.resumeInQuotes(input.position());
      if (rest == null || rest.hasBadQuote || rest.count > width) {
        return lineStart;
      }
      int restEnd = rest.end;
      int doubtIfInside =
          (rest.hasStrayQuote ? 1 : 0) + doubt(scanner, input, restEnd, restEnd, width);
      return doubtIfInside < doubt(scanner, input, input.position(), restEnd, width)
          ? input.offsetOf(restEnd)
          : lineStart;
    }
  }

  /** Of the records from {@code from} up to some beyond {@code mark}. */
  private static int doubt(RecordScanner scanner, TextInput input, int from, int mark, int width) {
    int total = 0;
    for (int at = from, beyond = 0; at < input.limit() && beyond < RECORDS_COMPARED; ) {
      if (scanner.isIgnored(at)) {
        at = ByteSearch.lineEnd(input.data(), at, input.limit()) + 1;
        continue;
      }
      Fields fields = scanner.scan(at, width, () -> RecordScanner.Habit.UNKNOWN);
      if (fields == null) {
        break;
      }
      total += fields.doubt(width);
      beyond += at >= mark ? 1 : 0;
      at = fields.end;
    }
    return total;
  }
}
