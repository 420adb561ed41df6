package io.spindle.sql.row;

import static java.util.stream.Collectors.joining;

import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.TypeText;
import io.spindle.sql.value.Cell;
import io.spindle.sql.value.ValueText;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.types.StructType;

/** The tables that {@code show} prints. */
public final class ShowText {
  private static final int LEAST_WIDTH = 3;

  /** The first and last character of each range that takes two columns of a terminal. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE10, 0xFE19, 0xFE30, 0xFE6F,
    0xFF00, 0xFF60, 0xFFE0, 0xFFE6
  };

  private ShowText() {}

  /**
   * @param batches one row more than {@code limit}, if there is one
   * @param truncate the most characters in a cell, or 0 for no limit
   */
  public static String of(
      StructType schema,
      List<Batch> batches,
      int limit,
      int truncate,
      boolean vertical,
      Semantics semantics) {
    ValueText text = new ValueText(semantics, true);
    List<String> names = Arrays.stream(schema.fieldNames()).map(TypeText::escapeControls).toList();
    List<List<String>> rows = new ArrayList<>();
    long total = 0;
    for (Batch batch : batches) {
      Vector structs = new StructVector(batch.size(), batch.columns(), null);
      for (int row = 0; row < batch.size() && rows.size() < limit; row++) {
        Cell cells = new Cell(structs, row, schema);
        rows.add(
            IntStream.range(0, names.size())
                .mapToObj(i -> shorten(TypeText.escapeControls(text.of(cells.field(i))), truncate))
                .toList());
      }
      total += batch.size();
    }
    StringBuilder out = vertical ? records(names, rows) : table(names, rows, truncate > 0);
    if (vertical && rows.isEmpty()) {
      out.append("(0 rows)");
    } else if (total > rows.size()) {
      out.append("only showing top ")
          .append(rows.size())
          .append(rows.size() == 1 ? " row" : " rows");
    }
    return out.toString();
  }

  private static String shorten(String text, int limit) {
    return limit <= 0 || text.length() <= limit
        ? text
        : limit < 4 ? text.substring(0, limit) : text.substring(0, limit - 3) + "...";
  }

  private static StringBuilder table(
      List<String> names, List<List<String>> rows, boolean alignRight) {
    int[] widths = new int[names.size()];
    Arrays.setAll(
        widths, i -> Math.max(width(names.get(i)), widest(rows.stream().map(row -> row.get(i)))));
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("+", "+", "+\n"));
    Function<List<String>, String> line =
        cells ->
            IntStream.range(0, widths.length)
                .mapToObj(i -> pad(cells.get(i), widths[i], alignRight))
                .collect(joining("|", "|", "|\n"));
    StringBuilder out = new StringBuilder(rule).append(line.apply(names)).append(rule);
    rows.forEach(row -> out.append(line.apply(row)));
    return out.append(rule);
  }

  private static StringBuilder records(List<String> names, List<List<String>> rows) {
    int nameWidth = widest(names.stream());
    int valueWidth = widest(rows.stream().flatMap(List::stream));
    StringBuilder out = new StringBuilder();
    for (int row = 0; row < rows.size(); row++) {
      String title = "-RECORD " + row;
      out.append(title)
          .append("-".repeat(Math.max(0, nameWidth + valueWidth + 5 - title.length())))
          .append('\n');
      for (int i = 0; i < names.size(); i++) {
        out.append(' ')
            .append(pad(names.get(i), nameWidth, false))
            .append(" | ")
            .append(pad(rows.get(row).get(i), valueWidth, false))
            .append(" \n");
      }
    }
    return out;
  }

  private static String pad(String text, int width, boolean alignRight) {
    String padding = " ".repeat(width - width(text));
    return alignRight ? padding + text : text + padding;
  }

  private static int widest(Stream<String> texts) {
    return texts.mapToInt(ShowText::width).reduce(LEAST_WIDTH, Math::max);
  }

  private static int width(String text) {
    int width = text.length();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      for (int range = 0; range < WIDE.length && c >= WIDE[range]; range += 2) {
        width += c <= WIDE[range + 1] ? 1 : 0;
      }
    }
    return width;
  }
}
