package io.spindle.hadoop.output;

import io.spindle.conf.Setting;
import io.spindle.hadoop.Attempts;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.SideEffects;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.pipeline.Specializer;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContext;
import org.apache.hadoop.mapred.JobContextImpl;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.spark.broadcast.Broadcast;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Saves a node so that its output appears whole or not at all.
 *
 * <p>Hadoop's file committer stages under {@code _temporary/<application attempt>}. A random
 * attempt number makes that directory this job's alone: it publishes nothing that another run left,
 * and removes nothing that another run is writing.
 */
final class OutputJob {
  static final Setting<Boolean> CHECK_OUTPUT =
      Setting.flag("spark.hadoop.validateOutputSpecs")
          .doc("Whether saving to a directory that exists is refused.")
          .defaultValue("true");

  private static final Logger LOG = LoggerFactory.getLogger(OutputJob.class);

  private OutputJob() {}

  /**
   * @param job a configuration of this job's own, which is changed
   */
  static <T> void run(
      Node<T> node, Output<T> output, JobConf job, HadoopAccess hadoop, JobRunner jobs)
      throws IOException, InterruptedException {
    int[] partitions = node.allPartitions();
    int run = ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);
    JobID id = new JobID(System.currentTimeMillis() + Integer.toString(run), node.id());
    stagePrivately(job, run);
    // The checks qualify the output path, and a committer's set-up may leave notes for its tasks.
    TaskAttemptContext setUp = Attempts.context(job, id, TaskType.MAP, 0, 0);
    JobConf shared = setUp.getJobConf();
    if (hadoop.settings().get(CHECK_OUTPUT)) {
      output.check(setUp);
    }
    Path destination = FileOutputFormat.getOutputPath(shared);
    if (destination != null) {
      hadoop.grantAccess(shared, destination);
    }
    JobContext context = new JobContextImpl(shared, id);
    OutputCommitter committer = output.committer(setUp);
    boolean stagesFiles =
        committer.getClass() == FileOutputCommitter.class
            || committer.getClass() == org.apache.hadoop.mapred.FileOutputCommitter.class;
    shared.setBoolean(FileOutputCommitter.FILEOUTPUTCOMMITTER_CLEANUP_SKIPPED, stagesFiles);
    committer = stagesFiles ? output.committer(setUp) : committer;
    committer.setupJob(context);
    try {
      Write<T> write =
          stagesFiles && destination != null
              ? new Write<>(output, hadoop.ship(shared), id)
              : new WriteOnce<>(output, hadoop.ship(shared), id);
      jobs.run(node, partitions, write);
      committer.commitJob(context);
    } catch (Throwable failure) {
      if (!stagesFiles) {
        abort(committer, context, failure);
      }
      throw failure;
    } finally {
      if (stagesFiles) {
        removeStaging(shared, run);
      }
    }
  }

  private static void stagePrivately(JobConf job, int run) {
    job.setInt(MRJobConfig.APPLICATION_ATTEMPT_ID, run);
    // Hadoop's default, version 2, publishes each task's files as soon as that task ends.
    String key = FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION;
    String[] sources = job.getPropertySources(key);
    if (sources == null || sources[sources.length - 1].endsWith(".xml")) {
      job.setInt(key, 1);
    }
  }

  private static void abort(OutputCommitter committer, JobContext context, Throwable failure) {
    try {
      committer.abortJob(context, JobStatus.State.FAILED);
    } catch (IOException | RuntimeException e) {
      failure.addSuppressed(e);
    }
  }

  private static void removeStaging(JobConf job, int run) {
    Path output = FileOutputFormat.getOutputPath(job);
    if (output == null) {
      return;
    }
    Path staging = new Path(output, FileOutputCommitter.PENDING_DIR_NAME);
    try {
      FileSystem fs = staging.getFileSystem(job);
      fs.delete(new Path(staging, Integer.toString(run)), true);
      if (fs.listStatus(staging).length == 0) {
        fs.delete(staging, false);
      }
    } catch (IOException e) {
      LOG.warn("Could not remove {}. Readers ignore it.", staging, e);
    }
  }

  static FileSystem fileSystemOf(JobConf job) throws IOException {
    Path output = FileOutputFormat.getOutputPath(job);
    return output == null ? FileSystem.get(job) : output.getFileSystem(job);
  }

  /** Writes one partition. A repeat replaces what an earlier attempt committed. */
  private static class Write<T> implements PartitionAction<T, Void>, Shareable {
    private final Output<T> output;
    private final Broadcast<JobConf> configuration;
    private final String jobId;

    Write(Output<T> output, Broadcast<JobConf> configuration, JobID jobId) {
      this.output = output;
      this.configuration = configuration;
      this.jobId = jobId.toString();
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      int attempt = (int) (task.identity().taskId() & Integer.MAX_VALUE);
      TaskAttemptContext context =
          Attempts.context(
              configuration.value(), JobID.forName(jobId), TaskType.REDUCE, partition, attempt);
      OutputCommitter committer = output.committer(context);
      committer.setupTask(context);
      try {
        try (Output.Writer<T> writer = output.open(context, task)) {
          node.push(
              partition, task, Pipelines.specialize(task, Counted.class, writer, task.metrics()));
        }
        if (committer.needsTaskCommit(context)) {
          if (!task.services().requestCommit()) {
            task.kill("Another attempt publishes partition " + partition + ".");
            task.checkNotKilled();
          }
          committer.commitTask(context);
        }
      } catch (Throwable failure) {
        task.closeAtEnd(() -> committer.abortTask(context));
        throw failure;
      }
    }
  }

  /** For an output that may not be able to take back what a finished task wrote. */
  private static final class WriteOnce<T> extends Write<T> implements SideEffects<T> {
    WriteOnce(Output<T> output, Broadcast<JobConf> configuration, JobID jobId) {
      super(output, configuration, jobId);
    }
  }

  /** A {@link Specializer} template, so that the writer inlines into the pipeline. */
  record Counted<T>(Sink<T> writer, Metrics metrics) implements Sink<T> {
    @Override
    public void accept(T record) throws Exception {
      writer.accept(record);
      metrics.add(Metric.OUTPUT_RECORDS, 1);
    }
  }
}
