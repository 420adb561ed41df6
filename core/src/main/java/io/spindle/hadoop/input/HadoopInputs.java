package io.spindle.hadoop.input;

import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.LineageIds;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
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
    return files(paths, hadoop.configuration(), new TextInput(minSplits));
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
}
