package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Session;
import io.spindle.it.harness.Task;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ElasticityIT {
  private static Cluster cluster;
  private static Session session;

  private Markers markers;

  @BeforeAll
  static void start() throws Exception {
    cluster = Cluster.shared();
    session =
        new Session(
            Session.onTwoNodes(cluster.submit("client"))
                .with("--num-executors", 0)
                .conf("spark.executor.maxNumFailures", 1)
                .conf("spark.dynamicAllocation.enabled", true)
                .conf("spark.dynamicAllocation.maxExecutors", 2)
                .conf("spark.dynamicAllocation.schedulerBacklogTimeout", "100ms")
                .conf("spark.dynamicAllocation.executorIdleTimeout", "1s")
                .conf("spark.speculation", true)
                .conf("spark.speculation.quantile", 0.75)
                .conf("spark.speculation.minTaskRuntime", "3s"));
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @BeforeEach
  void makeMarkers(@TempDir Path directory) {
    markers = new Markers(directory);
  }

  @Test
  void executorsComeFromZeroAndGoAgainWhileTheirShuffleOutputStays() throws Exception {
    ApplicationId application = session.run().applicationId();
    Session.Remote stages = session.open("Stages", markers);

    stages.run("map", "fixed-keys");
    List<Task> maps = markers.tasks("map");
    session
        .run()
        .await("only the master is left", () -> cluster.containers(application).size() == 1);
    for (Task map : maps) {
      map.awaitExecutorGone();
    }

    assertThat(stages.call("collect")).isEqualTo(RecoveryIT.EVERY_ROW_ONCE);
    assertThat(markers.tasks("map")).isEqualTo(maps);
  }

  @Test
  void ofAStragglerAndItsCopyOnlyOneCommits() throws Exception {
    var output = cluster.newPath();

    assertThat(session.open("Saves", markers).call("saveWithStraggler", output)).isEqualTo("saved");

    assertThat(markers.tasks("straggler")).hasSize(2);
    List<String> rows = cluster.read(output);
    assertThat(rows).hasSize(4000);
    assertThat(Set.copyOf(rows))
        .map(row -> row.charAt(0))
        .containsExactlyInAnyOrder('0', '1', '2', '3');
  }
}
