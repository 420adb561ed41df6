package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Processes;
import io.spindle.it.harness.Session;
import io.spindle.it.harness.Spindle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Run by the chaos profile. {@code -Dchaos.seed=N} picks other jobs, victims and moments. */
@Tag("chaos")
class ChaosIT {
  private static final long SEED = Long.getLong("chaos.seed", 1);
  private static final int JOBS_PER_RUN = 15;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void killingExecutorsAtRandomChangesNoResultAndLeavesNothingBehind(
      boolean shuffleService, @TempDir Path directory, @TempDir Path driverFiles) throws Exception {
    Cluster cluster = Cluster.shared();
    Markers markers = new Markers(directory);
    Random random = new Random(SEED);
    Spindle submit =
        cluster
            .submit("client")
            .with("--num-executors", 3, "--executor-memory", "450m", "--executor-cores", 2)
            .with("--driver-java-options", "-Djava.io.tmpdir=" + driverFiles)
            .conf("spark.shuffle.service.enabled", shuffleService)
            .conf("spark.shuffle.io.retryWait", "100ms")
            .conf("spark.task.maxFailures", 100)
            .conf("spark.stage.maxConsecutiveAttempts", 100)
            .conf("spark.executor.maxNumFailures", 1000);
    try (Session session = new Session(submit)) {
      String application = session.run().applicationId().toString();
      int kills = 0;
      long first = (2 * SEED + (shuffleService ? 0 : 1)) * JOBS_PER_RUN;
      for (long seed = first; seed < first + JOBS_PER_RUN; seed++) {
        var output = cluster.newPath();
        Session.Call job = session.open("RandomJobs", markers).start("run", seed, output);
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
          Thread.sleep(random.nextInt(1000));
          session
              .run()
              .await(
                  "an executor works",
                  () -> job.result().isPresent() || !executors(markers, application).isEmpty());
          List<ProcessHandle> alive = executors(markers, application);
          int choice = random.nextInt(6);
          kills += !alive.isEmpty() && alive.get(choice % alive.size()).destroyForcibly() ? 1 : 0;
        }
        assertThat(job.await()).as("job %d of seed %d", seed, SEED).isEqualTo("right");
        assertThat(cluster.hdfs().exists(output.suffix("/_temporary")))
            .as("staged output")
            .isFalse();
      }
      session.finish();

      assertThat(kills).isGreaterThan(JOBS_PER_RUN / 2);
      assertThat(cluster.awaitEnd(session.run().applicationId()))
          .isEqualTo(FinalApplicationStatus.SUCCEEDED);
      cluster.awaitNothingLeftOf(session.run().applicationId());
      assertThat(driverFiles).isEmptyDirectory();
    }
  }

  private static List<ProcessHandle> executors(Markers markers, String application)
      throws IOException {
    return markers.of("executor").stream()
        .flatMap(marker -> ProcessHandle.of(marker.pid()).stream())
        .filter(process -> Processes.isIn(process, application))
        .distinct()
        .sorted()
        .toList();
  }
}
