package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Spindle;
import org.junit.jupiter.api.Test;

class ExamplesIT {
  @Test
  void anExampleRunsByNameWithFlagsAndArguments() throws Exception {
    assertThat(
            Spindle.command("run-example", "--driver-memory", "600m", "k-means", 9_000, 3)
                .run()
                .succeeds()
                .out())
        .isEqualTo("10.0 10.0\n20.0 40.0\n30.0 90.0\n");
  }

  @Test
  void anUnknownNameListsTheExamples() throws Exception {
    assertThat(Spindle.command("run-example", "Tau").run().exitsWith(1).err())
        .contains(
            "no example 'Tau'",
            "KMeans, LogMining, LogisticRegression, PageRank, Pi, Sort, WordCount.");
  }
}
