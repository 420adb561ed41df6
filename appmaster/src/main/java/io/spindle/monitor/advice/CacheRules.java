package io.spindle.monitor.advice;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Bytes;
import io.spindle.monitor.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Work that was done again because it was not cached, or did not stay so. */
final class CacheRules {
  private CacheRules() {}

  /** For each stage, the last of its steps that an earlier stage had already computed in full. */
  static List<Advice> computedAgain(List<View.Stage> stages) {
    Map<Integer, View.Stage> firstByStep = new HashMap<>();
    Map<View.Step, List<View.Stage>> repeats = new LinkedHashMap<>();
    for (View.Stage stage : stages) {
      List<View.Step> computed =
          stage.query() >= 0 || stage.attempt() > 0
              ? List.of()
              : stage.steps().stream()
                  .takeWhile(step -> step.level().isEmpty())
                  .filter(step -> step.partitions() <= stage.tasks())
                  .toList();
      // Reading a source or a shuffle again is no slower than reading a cache, so it takes a step
      // beyond that.
      computed.stream()
          .filter(step -> firstByStep.containsKey(step.id()))
          .findFirst()
          .filter(step -> step.id() != stage.steps().get(stage.steps().size() - 1).id())
          .ifPresent(
              step ->
                  repeats
                      .computeIfAbsent(
                          step,
                          unused ->
                              new ArrayList<>(List.of(requireNonNull(firstByStep.get(step.id())))))
                      .add(stage));
      computed.forEach(step -> firstByStep.putIfAbsent(step.id(), stage));
    }
    List<Advice> advice = new ArrayList<>();
    repeats.forEach(
        (step, computing) -> {
          long each = computing.stream().mapToLong(View.Stage::wallMillis).min().orElseThrow();
          advice.add(
              new Advice(
                  "Computed again",
                  each * (computing.size() - 1),
                  "The RDD from %s was computed %d times, for up to %s each."
                      .formatted(step.name(), computing.size(), Advice.seconds(each)),
                  "Call cache() on it before its first use.",
                  "stage/" + computing.get(1).key()));
        });
    return advice;
  }

  static List<Advice> didNotFit(List<View.Cached> caches, List<View.Stage> stages) {
    List<Advice> advice = new ArrayList<>();
    for (View.Cached cache : caches.stream().filter(each -> each.refusals() > 0).toList()) {
      long laterUses =
          stages.stream()
              .filter(stage -> stage.steps().stream().anyMatch(step -> step.id() == cache.id()))
              .skip(1)
              .mapToLong(View.Stage::wallMillis)
              .sum();
      advice.add(
          new Advice(
              "Cache too small",
              laterUses,
              "Only %d of the %d partitions of %s stayed cached (%s), so later stages computed the rest again, and took %s."
                  .formatted(
                      cache.held(),
                      cache.partitions(),
                      cache.name(),
                      new Bytes(cache.heapBytes()),
                      Advice.seconds(laterUses)),
              "Persist it with MEMORY_AND_DISK or MEMORY_ONLY_SER, or raise spark.executor.memory (locally, spark.driver.memory).",
              "cache"));
    }
    return advice;
  }
}
