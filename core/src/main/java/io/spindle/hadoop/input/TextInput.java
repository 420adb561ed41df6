package io.spindle.hadoop.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.mapreduce.lib.input.LineRecordReader.MAX_LINE_LENGTH;

import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;

/** Lines as strings, cut and read as by TextInputFormat, without a pair or a Text for each. */
final class TextInput implements Input<String> {
  private final int minSplits;
  private final TextEncoding encoding;

  TextInput(int minSplits, TextEncoding encoding) {
    this.minSplits = minSplits;
    this.encoding = encoding;
  }

  /** Whether the bytes of a line break can be found from anywhere in a file. Not so in UTF-16. */
  private boolean canSplit() {
    Charset charset = encoding.charset();
    return charset.equals(UTF_8)
        || (charset.canEncode()
            && charset.newEncoder().maxBytesPerChar() == 1
            && "\r\n".equals(new String(new byte[] {'\r', '\n'}, charset)));
  }

  @Override
  public List<Split> splits(JobConf job) throws IOException {
    return new OldApiInput<>(canSplit() ? TextInputFormat.class : Unsplit.class, minSplits)
        .splits(job);
  }

  private static final class Unsplit extends TextInputFormat {
    @Override
    protected boolean isSplitable(FileSystem files, Path file) {
      return false;
    }
  }

  @Override
  public Reader<String> open(Writable split, JobConf shared, TaskScope task) throws IOException {
    String delimiter = shared.get("textinputformat.record.delimiter");
    FileSplit range = (FileSplit) split;
    Path file = range.getPath();
    if (!canSplit()) {
      return new RecodedLines(
          new LineReader(
              new Recoded(expand(file, shared, codecs(shared)), encoding.charset()),
              delimiter == null ? null : delimiter.getBytes(UTF_8)),
          shared.getInt(MAX_LINE_LENGTH, Integer.MAX_VALUE));
    }
    boolean isCompressed = new CompressionCodecFactory(shared).getCodec(file) != null;
    if (delimiter == null && shared.get(MAX_LINE_LENGTH) == null && !isCompressed) {
      return new PlainLines(
          file.getFileSystem(shared).open(file),
          range.getStart(),
          range.getLength(),
          encoding.decoderFor(file));
    }
    return new Lines(
        new LineRecordReader(
            isCompressed ? BlockCodecs.install(new JobConf(shared)) : shared,
            range,
            delimiter == null ? null : delimiter.getBytes(encoding.charset())),
        encoding.decoderFor(file));
  }

  static CompressionCodecFactory codecs(JobConf shared) {
    return new CompressionCodecFactory(BlockCodecs.install(new JobConf(shared)));
  }

  /** A whole file, decompressed if its name says so. */
  static InputStream expand(Path file, JobConf shared, CompressionCodecFactory codecs)
      throws IOException {
    CompressionCodec codec = codecs.getCodec(file);
    InputStream stored = file.getFileSystem(shared).open(file);
    try {
      return codec == null ? stored : codec.createInputStream(stored);
    } catch (IOException | RuntimeException e) {
      try (stored) {
        throw e;
      }
    }
  }

  private static final class Lines implements Reader<String> {
    private final LongWritable offset = new LongWritable();
    private final Text line = new Text();
    private final LineRecordReader reader;
    private final TextEncoding.Decoder decoder;

    Lines(LineRecordReader reader, TextEncoding.Decoder decoder) {
      this.reader = reader;
      this.decoder = decoder;
    }

    @Override
    public @Nullable String read() throws IOException {
      return reader.next(offset, line)
          ? decoder.decode(line.getBytes(), 0, line.getLength())
          : null;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }

  private static final class RecodedLines implements Reader<String> {
    private final Text line = new Text();
    private final LineReader reader;
    private final int tooLong;
    private boolean isFirst = true;

    RecodedLines(LineReader reader, int tooLong) {
      this.reader = reader;
      this.tooLong = tooLong;
    }

    @Override
    public @Nullable String read() throws IOException {
      int size;
      do {
        size = reader.readLine(line, tooLong);
      } while (size >= tooLong);
      String text = line.toString();
      boolean isMarked = isFirst && text.startsWith("\uFEFF");
      isFirst = false;
      return size == 0 ? null : isMarked ? text.substring(1) : text;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
