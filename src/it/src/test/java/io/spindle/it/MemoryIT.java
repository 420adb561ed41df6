package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  @Test
  void anExecutorThatYarnKillsForMemorySaysWhatToRaise(@TempDir Path markers) throws Exception {
    Spindle submit =
        Cluster.shared()
            .submit("client")
            .conf("spark.executor.memoryOverhead", "16m")
            .conf("spark.executor.extraJavaOptions", "-Xms450m -XX:+AlwaysPreTouch");

    Run run =
        submit
            .with("--executor-memory", "450m")
            .conf("spark.executor.maxNumFailures", 1)
            .job("Ending", markers, "hang")
            .run()
            .exitsWith(1);

    assertThat(run.err())
        .contains("466 MiB (450 heap + 16 overhead)", "Raise spark.executor.memoryOverhead");
  }
}
