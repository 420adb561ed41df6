package io.spindle.sql.parquet.read;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.parquet.encoding.PageValues;
import io.spindle.sql.parquet.encoding.Presence;
import io.spindle.sql.parquet.encoding.Runs;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A primitive column at the top of the schema, in which each row is one value of a page. */
final class FlatColumn implements ColumnReader {
  private final Chunk chunk;

  /** The pages found so far that the current batch, or a later one, may need. */
  private final List<Page> pages = new ArrayList<>();

  private long nextRow;

  FlatColumn(Chunk chunk) {
    this.chunk = chunk;
  }

  @Override
  public long pageEnd(long row) {
    return nextRow > row ? nextRow : Long.MAX_VALUE;
  }

  @Override
  public Vector read(long first, int size, int @Nullable [] rows) {
    findPages(first, first + size);
    if (pages.size() == 1) {
      return pages.get(0).read(first, size, rows);
    }
    List<Vector> parts = new ArrayList<>();
    int done = 0;
    for (Page page : pages) {
      if (rows == null) {
        parts.add(page.read(first + done, (int) Math.min(size, page.end - first) - done, null));
        done += parts.get(parts.size() - 1).size();
        continue;
      }
      int from = done;
      while (done < rows.length && first + rows[done] < page.end) {
        done++;
      }
      if (done > from) {
        parts.add(page.read(first, size, Arrays.copyOfRange(rows, from, done)));
      }
    }
    return Concatenation.of(parts, chunk.leaf().type());
  }

  private void findPages(long from, long to) {
    while (!pages.isEmpty() && pages.get(0).end <= from) {
      pages.remove(0).release();
    }
    if (nextRow < from) {
      nextRow = Math.max(nextRow, chunk.jumpTowards(from));
    }
    while (nextRow < to) {
      Chunk.Header header = chunk.nextHeader();
      if (header == null) {
        throw ReadFaults.corrupt(
            "The column `%s` has fewer rows than its footer states.", chunk.leaf().field().path());
      }
      if (nextRow + header.size() > from) {
        pages.add(new Page(header, nextRow));
      }
      nextRow += header.size();
    }
  }

  @Override
  public void close() {
    pages.forEach(Page::release);
    pages.clear();
    chunk.close();
  }

  private final class Page {
    private final Chunk.Header header;
    private final long start;
    private final long end;
    private @Nullable DataPage data;

    /** Absent if every row is null. */
    private @Nullable PageValues values;

    /** Absent if no row is null. */
    private @Nullable Presence presence;

    Page(Chunk.Header header, long start) {
      this.header = header;
      this.start = start;
      this.end = start + header.size();
    }

    private void open() {
      DataPage page = new DataPage(chunk, header);
      Runs levels = page.definitions();
      int present = header.size();
      if (levels != null && !levels.isAll(1)) {
        presence = new Presence(levels, header.size());
        present = presence.valuesBefore(header.size());
      }
      values = present == 0 ? null : page.values(present);
      data = page;
    }

    Vector read(long first, int size, int @Nullable [] rows) {
      if (data == null) {
        open();
      }
      int shift = (int) (first - start);
      if (values == null) {
        return Vector.ofNulls(chunk.leaf().type(), rows == null ? size : rows.length);
      } else if (presence == null) {
        return rows == null ? values.range(shift, shift + size) : values.at(rows, shift);
      }
      return rows == null
          ? presence.range(values, shift, shift + size)
          : presence.at(values, rows, shift);
    }

    void release() {
      if (data != null) {
        data.release();
      }
    }
  }
}
