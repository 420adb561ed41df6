package io.spindle.hadoop.input;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.input.PortableDataStream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A record for each file, by its path. Small files that lie together share a split. */
abstract class WholeFileInput<V> implements Input<Tuple2<String, V>> {
  static final Setting<Bytes> MAX_SPLIT =
      Setting.bytes("spark.files.maxPartitionBytes", Bytes.ONE)
          .doc("The size at which a partition of binaryFiles is full.")
          .defaultValue("128m");
  static final Setting<Bytes> OPEN_COST =
      Setting.bytes("spark.files.openCostInBytes", Bytes.ONE)
          .doc("What binaryFiles counts for opening a file, when it shares files among cores.")
          .defaultValue("4m");

  /** The size at which a split is full, given the sizes of all the files. */
  abstract long splitSize(LongStream fileSizes);

  abstract Content<V> content(JobConf shared);

  interface Content<V> {
    V of(Path file) throws IOException;
  }

  @Override
  public final List<Split> splits(JobConf job) throws IOException, InterruptedException {
    // A split of empty files still has records, so it must not be taken for an empty one.
    return NewApiInput.splitsOf(new Grouping(), job).stream()
        .map(split -> new Split(split.value(), Math.max(1, split.length()), split.hosts()))
        .toList();
  }

  @Override
  public final Reader<Tuple2<String, V>> open(Writable split, JobConf shared, TaskScope task) {
    Iterator<Path> files = Arrays.asList(((CombineFileSplit) split).getPaths()).iterator();
    Content<V> content = content(shared);
    return new Reader<>() {
      @Override
      public @Nullable Tuple2<String, V> read() throws IOException {
        Path file = files.hasNext() ? files.next() : null;
        return file == null ? null : new Tuple2<>(file.toString(), content.of(file));
      }

      @Override
      public void close() {}
    };
  }

  /** Only cuts splits. It lists the files once, to size the splits and to fill them. */
  private final class Grouping extends CombineFileInputFormat<Void, Void> {
    private List<FileStatus> files = List.of();

    @Override
    public List<org.apache.hadoop.mapreduce.InputSplit> getSplits(JobContext job)
        throws IOException {
      files = super.listStatus(job);
      setMaxSplitSize(
          splitSize(files.stream().filter(FileStatus::isFile).mapToLong(FileStatus::getLen)));
      return super.getSplits(job);
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) {
      return files;
    }

    @Override
    protected boolean isSplitable(JobContext job, Path file) {
      return false;
    }

    @Override
    public RecordReader<Void, Void> createRecordReader(
        org.apache.hadoop.mapreduce.InputSplit split, TaskAttemptContext context) {
      throw new AssertionError("WholeFileInput reads the splits itself.");
    }
  }

  /** Each file's text, decompressed if its name says so. */
  static final class Texts extends WholeFileInput<String> {
    private final int minSplits;
    private final TextEncoding encoding;

    Texts(int minSplits, TextEncoding encoding) {
      this.encoding = encoding;
      this.minSplits = Math.max(1, minSplits);
    }

    @Override
    long splitSize(LongStream fileSizes) {
      return (fileSizes.sum() + minSplits - 1) / minSplits;
    }

    @Override
    Content<String> content(JobConf shared) {
      CompressionCodecFactory codecs = TextInput.codecs(shared);
      return file -> {
        try (InputStream text = TextInput.expand(file, shared, codecs)) {
          byte[] bytes = text.readAllBytes();
          return encoding.decoderFor(file).decode(bytes, 0, bytes.length);
        }
      };
    }
  }

  /** A handle on each file's bytes. */
  static final class Streams extends WholeFileInput<PortableDataStream> {

    private final Broadcast<JobConf> configuration;
    private final int parallelism;
    private final long maxSplit;
    private final long openCost;

    Streams(HadoopAccess hadoop, int parallelism) {
      this.configuration = hadoop.shipForGood();
      this.parallelism = parallelism;
      this.maxSplit = hadoop.settings().get(MAX_SPLIT).count();
      this.openCost = hadoop.settings().get(OPEN_COST).count();
    }

    @Override
    long splitSize(LongStream fileSizes) {
      return Math.min(
          maxSplit, Math.max(openCost, fileSizes.map(size -> size + openCost).sum() / parallelism));
    }

    @Override
    Content<PortableDataStream> content(JobConf shared) {
      return file -> new PortableDataStream(file.toString(), configuration);
    }
  }
}
