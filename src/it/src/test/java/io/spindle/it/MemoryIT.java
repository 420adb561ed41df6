package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryIT {
  @Test
  void aSortOfFiveTimesTheHeapFitsItsContainer() throws Exception {
    long records = 2_400_000; // Of 1,000 random bytes each; five heaps are 2,359 million bytes.

    Run run =
        Cluster.shared()
            .submit("client")
            .with("--executor-memory", "450m", "--executor-cores", 2)
            .conf("spark.executor.maxNumFailures", 1)
            .job("LargeSort", records)
            .run()
            .succeeds();

    assertThat(run.out()).isEqualTo(records + "\n");
  }

  @Test
  void anExecutorOutOfHeapSaysWhatToRaise(@TempDir Path markers) throws Exception {
    Run run =
        Cluster.shared()
            .submit("cluster")
            .with("--executor-memory", "450m")
            .conf("spark.executor.maxNumFailures", 1)
            .job("Ending", markers, "exhaust-executor")
            .run()
            .exitsWith(1);

    assertThat(run.err()).contains("OutOfMemoryError", "Raise spark.executor.memory (now 450 MiB)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"client", "cluster"})
  void anExecutorThatYarnKillsForMemoryComesBackLargerAndTheUserHearsWhatToKeep(
      String mode, @TempDir Path directory) throws Exception {
    Markers markers = new Markers(directory);
    Spindle submit =
        Cluster.shared()
            .submit(mode)
            .with("--executor-memory", "450m")
            .conf("spark.executor.memoryOverhead", "16m")
            .conf("spark.executor.maxNumFailures", 1)
            .conf("spark.task.maxFailures", 1);

    Run run = submit.job("Ending", markers, "outgrow").run().succeeds();

    assertThat(markers.of("task")).hasSize(2);
    assertThat(run.err())
        .contains("466 MiB (450 heap + 16 overhead)", "spark.executor.memoryOverhead=400m");
  }
}
