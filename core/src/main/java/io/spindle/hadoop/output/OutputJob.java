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
import io.spindle.storage.Storage;
import io.spindle.storage.commit.Transaction;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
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
import org.jspecify.annotations.Nullable;

/**
 * Saves a node so that its output appears whole or not at all.
 *
 * <p>Hadoop's file committer stages under {@code _temporary/<application attempt>}. A random
 * attempt number makes that directory this job's alone: it publishes nothing that another run left,
 * and removes nothing that another run is writing. A {@link Transaction} takes the place of that
 * committer's last step, which can stop half way.
 */
final class OutputJob {
  static final Setting<Boolean> CHECK_OUTPUT =
      Setting.flag("spark.hadoop.validateOutputSpecs")
          .doc("Whether saving to a directory that exists is refused.")
          .defaultValue("true");

  private OutputJob() {}

  /**
   * @param job a configuration of this job's own, which is changed
   */
  static <T> void run(
      Node<T> node, Output<T> output, JobConf job, HadoopAccess hadoop, JobRunner jobs)
      throws IOException, InterruptedException {
    int[] partitions = node.allPartitions();
    int run = Transaction.newAttemptNumber();
    JobID id = new JobID(System.currentTimeMillis() + Integer.toString(run), node.id());
    stagePrivately(job, run);
    // The checks qualify the output path, and a committer's set-up may leave notes for its tasks.
    TaskAttemptContext setUp = Attempts.context(job, id, TaskType.MAP, 0, 0);
    JobConf shared = setUp.getJobConf();
    Path destination = FileOutputFormat.getOutputPath(shared);
    Storage storage = Storage.of(hadoop, shared);
    boolean wantsNewFolder = false;
    if (hadoop.settings().get(CHECK_OUTPUT)) {
      wantsNewFolder =
          destination != null
              && !Transaction.exists(storage, storage.qualify(destination.toString()));
      check(output, setUp, wantsNewFolder);
      destination = FileOutputFormat.getOutputPath(shared);
    }
    if (destination != null) {
      hadoop.grantAccess(shared, destination);
    }
    JobContext context = new JobContextImpl(shared, id);
    OutputCommitter committer = output.committer(setUp);
    boolean stagesFiles =
        committer.getClass() == FileOutputCommitter.class
            || committer.getClass() == org.apache.hadoop.mapred.FileOutputCommitter.class;
    if (destination == null || !stagesFiles) {
      committer.setupJob(context);
      try {
        jobs.run(node, partitions, new WriteOnce<>(output, hadoop.ship(shared), id));
        committer.commitJob(context);
      } catch (Throwable failure) {
        abort(committer, context, failure);
        throw failure;
      }
      return;
    }
    String target = storage.qualify(destination.toString());
    try (Transaction transaction = Transaction.begin(storage, target, Integer.toString(run))) {
      committer.setupJob(context);
      List<String> tasks =
          jobs.run(node, partitions, new Stage<>(output, hadoop.ship(shared), id)).stream()
              .flatMap(List::stream)
              .toList();
      transaction.commit(
          new TaskFiles(storage, target, run, tasks, shared, wantsNewFolder)::publish);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * @param isNew whether the output is absent, or holds only what uncommitted writes have staged
   */
  private static void check(Output<?> output, TaskAttemptContext context, boolean isNew)
      throws IOException, InterruptedException {
    try {
      output.check(context);
    } catch (FileAlreadyExistsException e) {
      if (!isNew) {
        throw e;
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

  static FileSystem fileSystemOf(JobConf job) throws IOException {
    Path output = FileOutputFormat.getOutputPath(job);
    return output == null ? FileSystem.get(job) : output.getFileSystem(job);
  }

  /** Writes one partition. A repeat replaces what an earlier attempt committed. */
  private abstract static class Write<T> implements Shareable {
    private final Output<T> output;
    private final Broadcast<JobConf> configuration;
    private final String jobId;

    Write(Output<T> output, Broadcast<JobConf> configuration, JobID jobId) {
      this.output = output;
      this.configuration = configuration;
      this.jobId = jobId.toString();
    }

    /** Gives the task's name if it had anything to commit. */
    final @Nullable String write(Node<T> node, int partition, TaskScope task) throws Exception {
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
          return context.getTaskAttemptID().getTaskID().toString();
        }
        return null;
      } catch (Throwable failure) {
        task.closeAtEnd(() -> committer.abortTask(context));
        throw failure;
      }
    }
  }

  /** Names the tasks to publish, since an attempt without files leaves an earlier one's there. */
  private static final class Stage<T> extends Write<T> implements PartitionAction<T, String> {
    Stage(Output<T> output, Broadcast<JobConf> configuration, JobID jobId) {
      super(output, configuration, jobId);
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<String> results)
        throws Exception {
      String name = write(node, partition, task);
      if (name != null) {
        results.accept(name);
      }
    }
  }

  /** For an output that may not be able to take back what a finished task wrote. */
  private static final class WriteOnce<T> extends Write<T> implements SideEffects<T> {
    WriteOnce(Output<T> output, Broadcast<JobConf> configuration, JobID jobId) {
      super(output, configuration, jobId);
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      String unused = write(node, partition, task);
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
