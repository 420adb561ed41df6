package io.spindle.sql.vector;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Some rows, as columns that are produced only when they are asked for, and only for the rows that
 * have survived until then.
 *
 * <p>A batch from a stream is valid until the stream is next touched. Its vectors stay valid.
 */
public final class Batch {
  private final int size;
  private final @Nullable Vector[] loaded;
  private final @Nullable Source source;

  /** Produces the columns of a lazy batch. */
  @FunctionalInterface
  public interface Source {
    /**
     * May be called for a column any number of times, or never.
     *
     * @param rows ascending, perhaps with repeats and perhaps empty; null for all rows
     */
    Vector load(int column, int @Nullable [] rows);
  }

  private Batch(int size, @Nullable Vector[] loaded, @Nullable Source source) {
    this.size = size;
    this.loaded = loaded;
    this.source = source;
  }

  public static Batch of(int size, Vector... columns) {
    return new Batch(size, columns, null);
  }

  public static Batch lazy(int size, int width, Source source) {
    return new Batch(size, new Vector[width], source);
  }

  public int size() {
    return size;
  }

  public int width() {
    return loaded.length;
  }

  public Vector column(int index) {
    Vector column = loaded[index];
    if (column == null) {
      column = requireNonNull(source).load(index, null);
      loaded[index] = column;
    }
    return column;
  }

  /** Some rows of a column, given as to {@link Source#load}. */
  public Vector column(int index, int @Nullable [] rows) {
    if (rows == null) {
      return column(index);
    }
    Vector column = loaded[index];
    return column != null ? column.gather(rows) : requireNonNull(source).load(index, rows);
  }

  public Vector[] columns() {
    Vector[] columns = new Vector[loaded.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = column(i);
    }
    return columns;
  }

  /** The same rows with every column loaded, which stay valid for good. */
  public Batch load() {
    return source == null ? this : of(size, columns());
  }

  /** Some rows, in ascending order and each at most once. */
  public Batch select(int[] rows) {
    return rows.length == size ? this : repeat(rows);
  }

  /** Some rows, in ascending order, perhaps several times each. */
  public Batch repeat(int[] rows) {
    return lazy(rows.length, width(), new Selected(rows, this::column));
  }

  /** Rows in any order. This batch's columns are loaded whole when they are first needed. */
  public Batch gather(int[] rows) {
    return lazy(
        rows.length,
        width(),
        new Selected(rows, (index, some) -> column(index).gather(requireNonNull(some))));
  }

  /** Like {@link #gather}, but a negative row gives nulls. This batch must not be empty. */
  public Batch gatherOrNull(int[] rows) {
    return lazy(
        rows.length,
        width(),
        new Selected(rows, (index, some) -> column(index).gatherOrNull(requireNonNull(some))));
  }

  public Batch slice(int from, int to) {
    return to - from == size ? this : select(Selections.range(from, to));
  }

  /** Some of the columns, in any order. */
  public Batch project(int[] columns) {
    return lazy(size, columns.length, (index, rows) -> column(columns[index], rows));
  }

  /** These columns followed by those of a batch of the same size. */
  public Batch beside(Batch right) {
    int width = width();
    return lazy(
        size,
        width + right.width(),
        (index, rows) -> index < width ? column(index, rows) : right.column(index - width, rows));
  }

  /** The size that a copy of these rows would have in memory. Loads every column. */
  public long bytes() {
    long total = 0;
    for (int i = 0; i < loaded.length; i++) {
      total += column(i).bytes();
    }
    return total;
  }

  /** Translates row numbers. Columns are asked for in turn, so the last translation is kept. */
  private static final class Selected implements Source {
    private final int[] rows;
    private final Source parent;
    private int @Nullable [] lastAsked;
    private int[] lastTranslated;

    Selected(int[] rows, Source parent) {
      this.rows = rows;
      this.parent = parent;
      this.lastTranslated = rows;
    }

    @Override
    public Vector load(int column, int @Nullable [] asked) {
      if (asked == null) {
        return parent.load(column, rows);
      }
      if (asked != lastAsked) {
        lastAsked = asked;
        lastTranslated = Selections.gather(rows, asked);
      }
      return parent.load(column, lastTranslated);
    }
  }
}
