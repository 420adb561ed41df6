package io.spindle.sql.textual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.esotericsoftware.kryo.io.Output;
import io.spindle.codec.ByteWriter;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes files with a line for each row.
 *
 * @param header the first line of every file, if there is one
 */
record TextEncoder(
    String ending,
    RowPrinter.Factory printers,
    @Nullable String header,
    TextOptions options,
    Compression compression)
    implements FileEncoder {
  private static final int CHUNK = 128 << 10;

  @Override
  public String extension() {
    return ending + compression.extension();
  }

  @Override
  public Output start(OutputStream stream) throws IOException {
    return new File(stream);
  }

  private final class File implements Output {
    private final RowPrinter printer = printers.create();
    private final byte[] separator =
        Objects.requireNonNullElse(options.lineSeparator(), new byte[] {'\n'});
    private final ByteWriter text = new ByteWriter(1 << 12);
    private final Counted counted;
    private final OutputStream stream;
    private final java.io.@Nullable Writer recoder;

    File(OutputStream target) throws IOException {
      counted = new Counted(target);
      stream = compression.compress(counted);
      Charset charset = options.charsetOr(null);
      recoder =
          charset == null || charset.equals(UTF_8)
              ? null
              : new java.io.OutputStreamWriter(stream, charset);
      if (header != null) {
        byte[] line = header.getBytes(UTF_8);
        text.write(line, 0, line.length);
        text.write(separator, 0, separator.length);
      }
    }

    @Override
    public void write(Batch rows) throws IOException {
      RowPrinter.Rows prepared = printer.prepare(rows);
      for (int row = 0; row < rows.size(); row++) {
        if (prepared.print(row, text)) {
          text.write(separator, 0, separator.length);
        }
        if (text.position() >= CHUNK) {
          flush();
        }
      }
    }

    @Override
    public long heldBytes() {
      return text.array().length;
    }

    @Override
    public long writtenBytes() {
      return counted.count;
    }

    @Override
    public void flush() throws IOException {
      if (recoder == null) {
        stream.write(text.array(), 0, text.position());
      } else {
        recoder.write(new String(text.array(), 0, text.position(), UTF_8));
      }
      text.position(0);
    }

    @Override
    public void finish() throws IOException {
      flush();
      (recoder == null ? stream : recoder).close();
    }
  }

  /** Leaves the file open, for its owner to close. */
  private static final class Counted extends OutputStream {
    private final OutputStream target;
    private long count;

    Counted(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
      target.write(value);
      count++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      target.write(bytes, offset, length);
      count += length;
    }
  }
}
