package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.protocol.Answer;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.scheduler.Scheduler;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Checks that an idle application holds nothing of its finished jobs. */
final class Leaks {
  private static final Set<String> OF_A_JOB =
      Set.of(
          "Job", "MapStage", "ResultStage", "StageAttempt", "TaskSet", "LaunchedTask", "Shuffle");

  private Leaks() {}

  /** Follows the scheduler's fields and collections, but no weak reference. */
  static void checkDriver(Scheduler scheduler) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Object> waiting = new ArrayList<>(List.of(scheduler));
    while (!waiting.isEmpty()) {
      Object object = waiting.remove(waiting.size() - 1);
      if (object == null || !seen.add(object)) {
        continue;
      }
      Class<?> type = object.getClass();
      if (OF_A_JOB.contains(type.getSimpleName())) {
        throw new AssertionError("The idle scheduler still holds a " + type.getSimpleName());
      } else if (object instanceof Collection<?> collection) {
        waiting.addAll(collection);
      } else if (object instanceof Map<?, ?> map) {
        waiting.addAll(map.keySet());
        waiting.addAll(map.values());
      } else if (type.getName().startsWith("io.spindle.scheduler.")) {
        for (Field field : type.getDeclaredFields()) {
          field.setAccessible(true);
          waiting.add(field.get(object));
        }
      }
    }
  }

  /** Where there is an executor to delete files, only those that the driver can name may remain. */
  static void checkFiles(SimulatedCluster cluster) {
    SimulatedExecutor asker = cluster.executors().stream().findFirst().orElse(null);
    if (asker == null) {
      return;
    }
    Set<String> unused = new TreeSet<>(cluster.driver.reportedFiles);
    unused.removeIf(
        name ->
            cluster.executors().stream()
                .noneMatch(executor -> executor.machine.files.containsKey(name)));
    for (int shuffleId :
        unused.stream().map(name -> Integer.valueOf(name.split("_", -1)[1])).distinct().toList()) {
      List<Answer> answers = new ArrayList<>();
      asker.ask(new Question.WhereIsShuffle(shuffleId), answers::add);
      cluster.runUntil(() -> !answers.isEmpty() || !asker.isAlive());
      if (answers.isEmpty()) {
        return; // It was idle, and has been given back.
      }
      ((Answer.PackedOutputs) answers.get(0))
          .unpack().outputs().stream()
              .filter(Objects::nonNull)
              .forEach(output -> unused.remove(MapOutput.fileName(shuffleId, output.taskId())));
    }
    cluster.runFor(2 * SimulatedCluster.MAX_LATENCY);
    unused.removeIf(
        name ->
            cluster.executors().stream()
                .noneMatch(executor -> executor.machine.files.containsKey(name)));
    assertThat(unused).as("shuffle files that nothing refers to").isEmpty();
  }
}
