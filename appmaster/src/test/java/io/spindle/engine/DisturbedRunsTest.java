package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random programs under losses and refusals of memory. {@code -Dprograms=N -DfirstProgram=S}
 * chooses them.
 */
@Timeout(1200)
class DisturbedRunsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 24);
  private static final long FIRST = Long.getLong("firstProgram", 0);

  @TempDir Path directory;

  @Test
  void aDeterministicProgramSeesJustWhatItSeesUndisturbed() {
    int losses = 0;
    long spilled = 0;
    for (long seed = FIRST; seed < FIRST + PROGRAMS; seed++) {
      List<String> expected;
      try (ScriptedCluster calm = new ScriptedCluster(directory)) {
        expected = new RddProgram(calm, seed, () -> {}).run();
      }
      Random memory = new Random(~seed);
      Random script = new Random(seed * 31);
      try (ScriptedCluster cluster =
          new ScriptedCluster(
              directory,
              () -> 200_000L << memory.nextInt(6),
              "spindle.shuffle.inlineLimit",
              seed % 2 == 0 ? "0" : "16k")) {
        Set<Integer> fatal = Set.copyOf(script.ints(6, 1, 60).boxed().toList());
        cluster.loseAtSuccess(fatal::contains);
        Runnable betweenJobs =
            () -> {
              if (script.nextBoolean()) {
                cluster.loseOldest();
              }
            };

        assertThat(new RddProgram(cluster, seed, betweenJobs).run())
            .as("-Dprograms=1 -DfirstProgram=%d", seed)
            .isEqualTo(expected);
        losses += cluster.losses();
        spilled += cluster.spilledBytes();
      }
    }
    assertThat(losses).isPositive();
    assertThat(spilled).isPositive();
  }
}
