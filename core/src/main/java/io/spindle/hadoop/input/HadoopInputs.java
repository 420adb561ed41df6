package io.spindle.hadoop.input;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.JavaSerialization;
import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.pipeline.Step;
import io.spindle.task.TaskScope;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.input.PortableDataStream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Makes the nodes that read files and other Hadoop inputs. Nothing is listed until it is needed.
 */
public final class HadoopInputs {
  private final LineageIds ids;
  private final HadoopAccess hadoop;

  public HadoopInputs(LineageIds ids, HadoopAccess hadoop) {
    this.ids = ids;
    this.hadoop = hadoop;
  }

  /**
   * @param paths files, directories and globs, separated by commas
   */
  public HadoopNode<String> text(String paths, int minSplits) {
    return files(
        paths,
        hadoop.configuration(),
        new TextInput(minSplits, TextEncoding.of(hadoop.settings())));
  }

  /** For an input that needs only its splits, so that all such RDDs share one broadcast. */
  private <T> HadoopNode<T> files(String paths, Configuration base, Input<T> input) {
    return new HadoopNode<>(
        ids, hadoop, base, job -> FileInputFormat.setInputPaths(job, paths), input);
  }

  /** The application's configuration, or {@code base} if given, set to read {@code paths}. */
  public JobConf reading(String paths, @Nullable Configuration base) {
    JobConf job = new JobConf(base != null ? base : hadoop.configuration());
    FileInputFormat.setInputPaths(job, paths);
    return job;
  }

  public <K, V> HadoopNode<Tuple2<K, V>> oldApi(
      JobConf job, Class<? extends InputFormat<K, V>> format, int minSplits) {
    return configured(job, new OldApiInput<>(format, minSplits));
  }

  public <K, V> HadoopNode<Tuple2<K, V>> newApi(
      Configuration job, Class<? extends org.apache.hadoop.mapreduce.InputFormat<K, V>> format) {
    return configured(job, new NewApiInput<>(format));
  }

  private <T> HadoopNode<T> configured(Configuration base, Input<T> input) {
    // The program may have put tokens for the listing into its own JobConf.
    org.apache.hadoop.security.Credentials tokens = new JobConf(base).getCredentials();
    return new HadoopNode<>(ids, hadoop, base, job -> job.getCredentials().mergeAll(tokens), input);
  }

  public HadoopNode<Tuple2<String, String>> wholeTexts(String paths, int minSplits) {
    return files(
        paths,
        hadoop.configuration(),
        new WholeFileInput.Texts(minSplits, TextEncoding.of(hadoop.settings())));
  }

  public HadoopNode<Tuple2<String, PortableDataStream>> binaryFiles(String paths, int parallelism) {
    return files(paths, hadoop.configuration(), new WholeFileInput.Streams(hadoop, parallelism));
  }

  public Node<byte[]> fixedLengthRecords(String paths, int length) {
    if (length < 1) {
      throw new IllegalArgumentException(
          "The length of a record must be positive, but is " + length + ".");
    }
    JobConf job = reading(paths, null);
    org.apache.hadoop.mapred.FixedLengthInputFormat.setRecordLength(job, length);
    return new StepNode<>(
        oldApi(job, org.apache.hadoop.mapred.FixedLengthInputFormat.class, 1),
        Step.map(pair -> pair._2().copyBytes()));
  }

  public <K, V> HadoopNode<Tuple2<K, V>> sequenceFiles(String paths, int minSplits) {
    Class<? extends InputFormat<K, V>> format =
        Unchecked.cast(org.apache.hadoop.mapred.SequenceFileInputFormat.class);
    return files(paths, hadoop.configuration(), new OldApiInput<>(format, minSplits));
  }

  /** Spark's object files: sequence files whose values are arrays in Java serialization. */
  public <T> Node<T> objects(String paths, int minSplits) {
    return new StepNode<>(
        this.<NullWritable, BytesWritable>sequenceFiles(paths, minSplits),
        Step.flatMap(pair -> objectsIn(pair._2())));
  }

  /** Scala programs write arrays of primitives too. */
  private static <T> Iterator<T> objectsIn(BytesWritable batch) {
    ClassLoader loader =
        requireNonNull(TaskScope.current()).services().executor().codecs().classLoader();
    Object array =
        requireNonNull(
            JavaSerialization.read(
                new ByteArrayInputStream(batch.getBytes(), 0, batch.getLength()), loader));
    return Unchecked.cast(
        array instanceof Object[] objects
            ? Arrays.asList(objects).iterator()
            : IntStream.range(0, java.lang.reflect.Array.getLength(array))
                .mapToObj(i -> java.lang.reflect.Array.get(array, i))
                .iterator());
  }
}
