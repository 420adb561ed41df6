package io.spindle.simulation;

import io.spindle.simulation.ResourceManager.Exit;
import java.util.List;
import java.util.SplittableRandom;

/** Strikes a cluster a random number of times, mostly while it has work. */
final class RandomFaults {
  private final SimulatedCluster cluster;
  private final SplittableRandom random;
  private int left;

  RandomFaults(SimulatedCluster cluster) {
    this.cluster = cluster;
    this.random = cluster.random.split();
    this.left = random.nextInt(random.nextInt(4) == 0 ? 60 : 16);
    next();
  }

  void stop() {
    left = 0;
  }

  private void next() {
    cluster.time.after(
        random.nextInt(random.nextBoolean() ? 100 : 2000),
        () -> {
          if (left > 0) {
            if (!cluster.executors().isEmpty()
                && (cluster.driver.scheduler.jobs().hasJobs() || random.nextInt(4) == 0)) {
              left--;
              strike(any(cluster.executors()));
            }
            next();
          }
        });
  }

  private void strike(SimulatedExecutor executor) {
    Machine machine = executor.machine;
    switch (random.nextInt(14)) {
      case 0 -> cluster.kill(executor, random.nextInt(4) == 0 ? Exit.OUT_OF_MEMORY : Exit.CRASHED);
      case 1 -> cluster.kill(executor, Exit.PREEMPTED);
      case 2 -> {
        cluster.manager.warn(executor);
        if (random.nextBoolean()) {
          cluster.time.after(random.nextInt(3000), () -> cluster.kill(executor, Exit.PREEMPTED));
        }
      }
      case 3 -> cluster.hang(executor, random.nextInt(1000, 10_000));
      case 4, 5 -> cluster.lose(machine);
      case 6 -> {
        machine.diskFails = true;
        cluster.time.after(random.nextInt(3000), () -> machine.diskFails = false);
      }
      case 7 -> {
        machine.slowdown = 20;
        cluster.time.after(random.nextInt(3000), () -> machine.slowdown = 1);
      }
      case 8 -> cluster.manager.disrupt();
      case 9, 10, 11 -> {
        if (!machine.files.isEmpty()) {
          cluster.corrupt(machine, any(List.copyOf(machine.files.keySet())));
        }
      }
      default ->
          List.copyOf(executor.blocks.keySet()).stream()
              .filter(block -> random.nextBoolean())
              .forEach(executor::drop);
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
