package io.spindle.sql.textual;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.storage.Entry;
import io.spindle.storage.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format whose files are records of text. */
public abstract class TextualFormat implements FileFormat {
  /** Guesses that only guide planning. */
  private static final double BYTES_PER_ROW = 80;

  private static final double EXPANSION = 4;

  protected final TextOptions options;

  protected TextualFormat(TextOptions options) {
    this.options = options;
  }

  /** Whether a file can only be read from its start. */
  protected abstract boolean readsWholeFiles();

  @Override
  public final boolean canSplit(Entry file) {
    return !readsWholeFiles()
        && TextSource.canSplit(file.location(), options.charset())
        && Lines.canSplitAt(options.lineSeparator());
  }

  @Override
  public final TableStatistics statistics(
      List<Entry> files, List<Attribute> columns, Storage storage) {
    double bytes =
        files.stream()
            .mapToDouble(
                file ->
                    (double) file.length()
                        * (Compression.ofFile(file.location()) == Compression.NONE ? 1 : EXPANSION))
            .sum();
    return new TableStatistics(
        Math.ceil(bytes / BYTES_PER_ROW),
        Lists.map(columns, column -> ColumnStatistics.unknown(column.type())));
  }

  /**
   * @param header the first line of every file, if there is one
   */
  protected final FileEncoder encoder(
      String ending, @Nullable String header, RowPrinter.Factory printers) {
    return new TextEncoder(
        ending,
        printers,
        header,
        options,
        Compression.named(options.text("compression", options.text("codec", "none"))));
  }
}
