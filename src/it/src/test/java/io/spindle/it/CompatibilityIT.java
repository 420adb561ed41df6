package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Spindle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompatibilityIT {
  private static final String CALLER = "com.example.jobs.Unsupported";
  private static final String METHOD =
      " calls org.apache.spark.api.java.JavaRDD.getResourceProfile(), which Spindle does not support";
  private static final String CLASS =
      " calls org.apache.spark.BarrierTaskContext, which Spindle does not support";

  @TempDir private Path directory;

  @Test
  void checkFindsOnlyTheUnsupportedCallsAmongAllTheJobs() throws Exception {
    assertThat(Spindle.command("check", Spindle.JOBS).run().exitsWith(1).out().lines())
        .containsExactly(CALLER, " " + CLASS, " " + METHOD);
  }

  @Test
  void anUnsupportedCallInMainIsNamedWithoutAStackTrace() throws Exception {
    assertExplains(Spindle.submit().job("Unsupported", directory, "main"), METHOD);
  }

  @Test
  void anUnsupportedCallInATaskIsNotRetried() throws Exception {
    Markers markers = new Markers(directory);

    assertExplains(
        Spindle.submit("--master", "local[1,4]").job("Unsupported", markers, "task"), CLASS);

    assertThat(markers.only("task").content()).isEmpty();
  }

  @Test
  void inClusterModeTheSameMessageReachesTheLauncher() throws Exception {
    assertExplains(Cluster.shared().submit("cluster").job("Unsupported", directory, "task"), CLASS);
  }

  private static void assertExplains(Spindle command, String call) throws Exception {
    assertThat(command.run().exitsWith(1).err())
        .contains("spindle: " + CALLER + call + ". Run 'spindle check'", "(Unsupported.java:")
        .doesNotContain("Exception in thread");
  }
}
