package io.spindle.hadoop.output;

import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.Node;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Saves nodes to files and other Hadoop outputs. Each call returns once its output is committed.
 */
public final class HadoopOutputs {
  private final HadoopAccess hadoop;
  private final JobRunner jobs;

  public HadoopOutputs(HadoopAccess hadoop, JobRunner jobs) {
    this.hadoop = hadoop;
    this.jobs = jobs;
  }

  public <T> void text(
      Node<T> node, String path, @Nullable Class<? extends CompressionCodec> codec) {
    JobConf job = writing(path, NullWritable.class, Text.class, null);
    job.setOutputFormat(TextOutputFormat.class);
    compress(job, codec);
    save(node, new TextOutput<>(), job);
  }

  /**
   * @param base the configuration to start from, or null for the application's
   */
  public <K, V> void oldApiFile(
      Node<Tuple2<K, V>> node,
      String path,
      Class<?> key,
      Class<?> value,
      Class<? extends OutputFormat<?, ?>> format,
      @Nullable JobConf base,
      @Nullable Class<? extends CompressionCodec> codec) {
    JobConf job = writing(path, key, value, base);
    job.setOutputFormat(format);
    compress(job, codec);
    save(node, new OldApiOutput.Pairs<>(), job);
  }

  /**
   * @param base the configuration to start from, or null for the application's
   */
  public <K, V> void newApiFile(
      Node<Tuple2<K, V>> node,
      String path,
      Class<?> key,
      Class<?> value,
      Class<?> format,
      @Nullable Configuration base) {
    JobConf job = writing(path, key, value, base);
    job.setClass(
        MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR,
        format,
        org.apache.hadoop.mapreduce.OutputFormat.class);
    save(node, new NewApiOutput<>(), job);
  }

  public <K, V> void oldApiDataset(Node<Tuple2<K, V>> node, JobConf job) {
    save(node, new OldApiOutput.Pairs<>(), hadoop.jobConf(job));
  }

  public <K, V> void newApiDataset(Node<Tuple2<K, V>> node, Configuration job) {
    save(node, new NewApiOutput<>(), hadoop.jobConf(job));
  }

  private JobConf writing(String path, Class<?> key, Class<?> value, @Nullable Configuration base) {
    JobConf job = hadoop.jobConf(base != null ? base : hadoop.configuration());
    job.setOutputKeyClass(key);
    job.setOutputValueClass(value);
    FileOutputFormat.setOutputPath(job, new Path(path));
    return job;
  }

  private static void compress(JobConf job, @Nullable Class<? extends CompressionCodec> codec) {
    if (codec != null) {
      FileOutputFormat.setOutputCompressorClass(job, codec);
      SequenceFileOutputFormat.setOutputCompressionType(job, SequenceFile.CompressionType.BLOCK);
    }
  }

  private <T> void save(Node<T> node, Output<T> output, JobConf job) {
    try {
      OutputJob.run(node, output, job, hadoop, jobs);
    } catch (IOException | InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public <T> void objects(Node<T> node, String path) {
    JobConf job = writing(path, NullWritable.class, BytesWritable.class, null);
    job.setOutputFormat(SequenceFileOutputFormat.class);
    save(node, new ObjectsOutput<>(), job);
  }
}
