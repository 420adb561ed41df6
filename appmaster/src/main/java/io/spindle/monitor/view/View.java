package io.spindle.monitor.view;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;

/**
 * The state of one thing at some moment. Times are milliseconds since the epoch, and an end of 0
 * has not come. Event logs store these by the names of the records and their components, so
 * renaming one changes the format.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(View.App.class), @JsonSubTypes.Type(View.Job.class),
      @JsonSubTypes.Type(View.Stage.class),
  @JsonSubTypes.Type(View.Tasks.class), @JsonSubTypes.Type(View.Executor.class),
      @JsonSubTypes.Type(View.Cached.class),
  @JsonSubTypes.Type(View.Accumulator.class), @JsonSubTypes.Type(View.Query.class)
})
public sealed interface View {
  /** A later view of the same kind and key replaces this one. */
  String key();

  enum State {
    RUNNING,
    SUCCEEDED,
    FAILED
  }

  /**
   * @param containerBytes of each executor; 0 in local mode
   * @param settings without secrets
   */
  record App(
      String id,
      int attempt,
      String name,
      String user,
      String master,
      long start,
      long end,
      long containerBytes,
      Map<String, String> settings)
      implements View {
    @Override
    public String key() {
      return id;
    }

    public App endedAt(long time) {
      return new App(id, attempt, name, user, master, start, time, containerBytes, settings);
    }
  }

  /**
   * @param stages some may be skipped, and then have no view
   */
  record Job(
      int id,
      String name,
      String description,
      String group,
      String pool,
      State state,
      long start,
      long end,
      List<Planned> stages,
      String failure)
      implements View {
    @Override
    public String key() {
      return String.valueOf(id);
    }
  }

  record Planned(int id, String name, int tasks, List<Integer> parents) {}

  /**
   * One attempt.
   *
   * @param slots the most that the application had while it ran
   * @param steps what it computes, last first
   * @param query the SQL query that it is part of, or -1
   */
  record Stage(
      int id,
      int attempt,
      String name,
      String pool,
      State state,
      long start,
      long end,
      int tasks,
      int slots,
      Counts counts,
      Totals totals,
      Spread millis,
      Spread bytes,
      List<Step> steps,
      int query,
      String failure)
      implements View {
    @Override
    public String key() {
      return id + "." + attempt;
    }

    public long wallMillis() {
      return Math.max(0, end - start);
    }
  }

  /**
   * @param level empty unless it is persisted
   */
  record Step(int id, String name, int partitions, String level) {}

  record Counts(int running, int succeeded, int failed, int killed) {}

  record Totals(
      long runMillis,
      long gcMillis,
      long inputBytes,
      long inputRecords,
      long outputBytes,
      long outputRecords,
      long shuffleReadBytes,
      long shuffleWriteBytes,
      long shuffleWriteRecords,
      long spilledBytes,
      long resultBytes) {}

  /** Over the tasks that succeeded. In a large stage all but the maximum come from a sample. */
  record Spread(long min, long lower, long median, long upper, long max) {}

  /**
   * All of a small stage's tasks; of a large one, the running, the slowest, some that failed and an
   * even sample.
   */
  record Tasks(int id, int attempt, List<Task> tasks) implements View {
    @Override
    public String key() {
      return id + "." + attempt;
    }
  }

  /**
   * @param bytes read from files and shuffles
   * @param sampled whether it is part of the even sample
   */
  record Task(
      long id,
      int partition,
      int attempt,
      String executor,
      String outcome,
      long start,
      long end,
      long millis,
      long gcMillis,
      long bytes,
      long spilledBytes,
      boolean sampled,
      String failure) {}

  /**
   * @param storageBytes with {@code executionBytes}, the most of the managed memory that each use
   *     may take
   * @param peakBytes the most that has outlived a garbage collection
   */
  record Executor(
      String id,
      String host,
      int slots,
      long start,
      long end,
      String reason,
      String container,
      String logs,
      long heapBytes,
      long managedBytes,
      long executionBytes,
      long storageBytes,
      long peakBytes,
      int cachedPartitions,
      long cachedHeapBytes,
      long cachedDiskBytes,
      Counts counts,
      Totals totals)
      implements View {
    @Override
    public String key() {
      return id;
    }
  }

  /**
   * @param refusals how often a partition was dropped, or not kept, for lack of room
   * @param released whether it has been unpersisted; the sizes are then its last
   */
  record Cached(
      int id,
      String name,
      String level,
      int partitions,
      int held,
      long heapBytes,
      long diskBytes,
      int refusals,
      boolean released)
      implements View {
    @Override
    public String key() {
      return String.valueOf(id);
    }
  }

  record Accumulator(long id, String name, String value) implements View {
    @Override
    public String key() {
      return String.valueOf(id);
    }
  }

  record Query(int id, String name, long start, List<Operator> operators) implements View {
    @Override
    public String key() {
      return String.valueOf(id);
    }
  }

  /**
   * @param millis its own share of the tasks' time
   */
  record Operator(
      int id, String name, String details, List<Integer> inputs, long rows, long millis) {}
}
