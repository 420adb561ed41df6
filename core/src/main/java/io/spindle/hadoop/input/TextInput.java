package io.spindle.hadoop.input;

import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.TextInputFormat;
import org.jspecify.annotations.Nullable;

/** Lines as strings, cut and read as by TextInputFormat, without a pair or a Text for each. */
final class TextInput implements Input<String> {
  private final int minSplits;

  TextInput(int minSplits) {
    this.minSplits = minSplits;
  }

  @Override
  public List<Split> splits(JobConf job) throws IOException {
    return new OldApiInput<>(TextInputFormat.class, minSplits).splits(job);
  }

  @Override
  public Reader<String> open(Writable split, JobConf shared, TaskScope task) throws IOException {
    String delimiter = shared.get("textinputformat.record.delimiter");
    FileSplit range = (FileSplit) split;
    if (delimiter == null
        && shared.get(org.apache.hadoop.mapreduce.lib.input.LineRecordReader.MAX_LINE_LENGTH)
            == null
        && new CompressionCodecFactory(shared).getCodec(range.getPath()) == null) {
      return new PlainLines(
          range.getPath().getFileSystem(shared).open(range.getPath()),
          range.getStart(),
          range.getLength());
    }
    return new Lines(
        new LineRecordReader(
            shared, range, delimiter == null ? null : delimiter.getBytes(StandardCharsets.UTF_8)));
  }

  private static final class Lines implements Reader<String> {
    private final LongWritable offset = new LongWritable();
    private final Text line = new Text();
    private final LineRecordReader reader;

    Lines(LineRecordReader reader) {
      this.reader = reader;
    }

    @Override
    public @Nullable String read() throws IOException {
      return reader.next(offset, line)
          ? new String(line.getBytes(), 0, line.getLength(), StandardCharsets.UTF_8)
          : null;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
