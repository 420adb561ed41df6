package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.apache.spark.JobExecutionStatus;
import org.apache.spark.SparkException;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class JobControlTest extends LocalContextTest {
  private static final Semaphore STARTED = new Semaphore(0);
  private static final Semaphore ENDED = new Semaphore(0);

  @AfterEach
  void clearProperties() {
    sc.clearJobGroup();
    sc.clearJobTags();
  }

  private JavaFutureAction<Void> startEndless() throws InterruptedException {
    JavaFutureAction<Void> job = numbers(1, 1).foreachAsync(JobControlTest::runUntilKilled);
    STARTED.acquire();
    return job;
  }

  private static void runUntilKilled(int unused) throws InterruptedException {
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> ENDED.release());
    STARTED.release();
    while (!TaskContext.get().isInterrupted()) {
      Thread.sleep(2);
    }
  }

  @Test
  void cancellingAFutureKillsItsTasks() throws InterruptedException {
    JavaFutureAction<Void> job = startEndless();
    int id = job.jobIds().get(0);
    assertThat(sc.statusTracker().getActiveJobIds()).contains(id);

    assertThat(job.cancel(false)).isTrue();
    ENDED.acquire();
    assertThatThrownBy(job::get).isInstanceOf(CancellationException.class);
  }

  @Test
  void cancellingAGroupOrTagSparesOtherJobs() throws InterruptedException {
    sc.setJobGroup("first", "the first");
    JavaFutureAction<Void> grouped = startEndless();
    sc.clearJobGroup();
    sc.addJobTag("second");
    JavaFutureAction<Void> tagged = startEndless();

    sc.cancelJobGroup("first");
    assertThatThrownBy(grouped::get)
        .hasCauseInstanceOf(SparkException.class)
        .hasMessageContaining("cancelled job group first");
    assertThat(tagged.isDone()).isFalse();
    sc.cancelJobsWithTag("second", "for a reason");
    assertThatThrownBy(tagged::get).hasMessageContaining("for a reason");
    ENDED.acquire(2);
    assertThat(sc.statusTracker().getJobIdsForGroup("first"))
        .containsExactly(grouped.jobIds().get(0));
  }

  @Test
  void aGroupCancelledForGoodRefusesLaterJobs() {
    sc.sc().cancelJobGroupAndFutureJobs("barred");
    sc.setJobGroup("barred", "");

    assertThatThrownBy(() -> numbers(1, 1).count())
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("barred");
  }

  @Test
  void aNewThreadInheritsPropertiesAndKeepsItsChangesToItself() throws Exception {
    sc.setLocalProperty("colour", "red");
    List<String> seen = new CopyOnWriteArrayList<>();
    Thread child =
        new Thread(
            () -> {
              seen.add(
                  numbers(1, 1).map(n -> TaskContext.get().getLocalProperty("colour")).first());
              sc.setLocalProperty("colour", "blue");
            });
    child.start();
    child.join();

    assertThat(seen).containsExactly("red");
    assertThat(sc.getLocalProperty("colour")).isEqualTo("red");
    assertThat(numbers(9, 9).takeAsync(4).get()).isEqualTo(range(4));
  }

  @Test
  void listenersAndTheTrackerFollowAJob() throws InterruptedException {
    BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onJobStart(SparkListenerJobStart job) {
            heard.add("job of " + job.stageIds().size());
          }

          @Override
          public void onTaskEnd(SparkListenerTaskEnd task) {
            if (task.taskInfo().successful()) {
              heard.add(task.taskType() + " " + task.reason());
            }
          }

          @Override
          public void onStageCompleted(SparkListenerStageCompleted stage) {
            heard.add(
                "wrote " + stage.stageInfo().taskMetrics().shuffleWriteMetrics().recordsWritten());
          }

          @Override
          public void onJobEnd(SparkListenerJobEnd job) {
            heard.add(job.jobResult().toString());
          }
        };
    numbers(1, 1).count(); // Lets the events of earlier tests pass.
    sc.sc().addSparkListener(listener);
    sc.setJobGroup("followed", "");

    numbers(4, 1).keyBy(n -> n).groupByKey().count();

    for (String expected :
        List.of(
            "job of 2",
            "ShuffleMapTask Success",
            "wrote 4",
            "ResultTask Success",
            "wrote 0",
            "JobSucceeded")) {
      assertThat(heard.take()).isEqualTo(expected);
    }
    sc.sc().removeSparkListener(listener);
    SparkJobInfo job =
        sc.statusTracker().getJobInfo(sc.statusTracker().getJobIdsForGroup("followed")[0]);
    assertThat(job.status()).isEqualTo(JobExecutionStatus.SUCCEEDED);
    assertThat(sc.statusTracker().getStageInfo(job.stageIds()[0]).numCompletedTasks()).isEqualTo(1);
  }
}
