package io.spindle.hadoop;

import io.spindle.task.TaskIdentity;
import io.spindle.task.TaskScope;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;

/** Presents a task to Hadoop's formats as a MapReduce task attempt. */
public final class Attempts {
  private Attempts() {}

  /** A context that both of Hadoop's APIs accept, over a private copy of {@code shared}. */
  public static TaskAttemptContext context(
      JobConf shared, JobID job, TaskType type, int partition, int attempt) {
    TaskAttemptID id =
        new TaskAttemptID(job.getJtIdentifier(), job.getId(), type, partition, attempt);
    JobConf own = new JobConf(shared);
    own.set(MRJobConfig.ID, job.toString());
    own.set(MRJobConfig.TASK_ID, id.getTaskID().toString());
    own.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
    own.setBoolean(MRJobConfig.TASK_ISMAP, type == TaskType.MAP);
    own.setInt(MRJobConfig.TASK_PARTITION, partition);
    return new TaskAttemptContextImpl(own, id);
  }

  /** The context in which {@code task} reads a split. */
  public static TaskAttemptContext reading(JobConf shared, TaskScope task) {
    TaskIdentity identity = task.identity();
    return context(
        shared,
        new JobID("spindle", identity.stageId()),
        TaskType.MAP,
        identity.partition(),
        identity.attempt());
  }
}
