package io.spindle.monitor.advice;

import static io.spindle.monitor.advice.Advice.seconds;

import io.spindle.conf.Bytes;
import io.spindle.monitor.view.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What can go wrong within one stage. */
record StageRules(View.Stage stage) {
  private static final long LEAST_SPILL = 16 << 20;

  /**
   * Where the sizes do not explain a slow task, it may only have been the first to run the code.
   */
  private static final long LONGER_THAN_WARM_UP = 3000;

  List<Advice> apply(List<View.Stage> all) {
    return Stream.of(skew().or(() -> idleSlots(all)), spill(), garbage())
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<Advice> advice(String topic, long millis, String finding, String remedy) {
    return Optional.of(
        new Advice(
            topic,
            millis,
            "Stage %d (%s) %s".formatted(stage.id(), stage.name(), finding),
            remedy,
            "stage/" + stage.key()));
  }

  private Optional<Advice> skew() {
    View.Spread millis = stage.millis();
    View.Spread bytes = stage.bytes();
    boolean bySize = bytes.max() > 3 * bytes.median();
    if (millis.max() < 4 * millis.median()
        || 2 * millis.max() < stage.wallMillis()
        || (!bySize && millis.max() < LONGER_THAN_WARM_UP)) {
      return Optional.empty();
    }
    return advice(
        "Skew",
        millis.max() - millis.median(),
        "waited %s for one task; the median took %s."
                .formatted(seconds(millis.max()), seconds(millis.median()))
            + (bySize
                ? " The largest read %s, and the median %s."
                    .formatted(new Bytes(bytes.max()), new Bytes(bytes.median()))
                : ""),
        !bySize
            ? "Some records cost far more than others: repartition before this step to spread them."
            : stage.totals().shuffleReadBytes() > stage.totals().inputBytes()
                ? "One key has much of the data: filter it out, aggregate before the shuffle (reduceByKey, not groupByKey), or add a second column to the key."
                : "One file is much larger than the rest and is not split: store it in a splittable form, or repartition after reading.");
  }

  private Optional<Advice> idleSlots(List<View.Stage> all) {
    int slots = Math.max(1, stage.slots());
    int lastWave = stage.tasks() % slots;
    long idle = stage.wallMillis() - stage.totals().runMillis() / slots;
    long idleInLastWave = stage.millis().median() * (slots - lastWave) / slots;
    boolean alone =
        all.stream()
                .filter(
                    other ->
                        other.start() < stage.end() - idle / 2
                            && other.end() > stage.end() - idle / 2)
                .count()
            == 1;
    if (lastWave == 0 || !alone || 5 * Math.min(idle, idleInLastWave) < stage.wallMillis()) {
      return Optional.empty();
    }
    return advice(
        "Idle slots",
        Math.min(idle, idleInLastWave),
        "ran %d tasks on %d slots, so %d of them stood idle for its last %s."
            .formatted(stage.tasks(), slots, slots - lastWave, seconds(stage.millis().median())),
        "Use a multiple of %d partitions, such as %d."
            .formatted(slots, (stage.tasks() / slots + 1) * slots));
  }

  private Optional<Advice> spill() {
    long spilled = stage.totals().spilledBytes();
    if (spilled < LEAST_SPILL) {
      return Optional.empty();
    }
    return advice(
        "Spill",
        stage.wallMillis() / 2,
        "ran out of memory for its tasks, and wrote %s to disk in the %s that it took."
            .formatted(new Bytes(spilled), seconds(stage.wallMillis())),
        stage.totals().shuffleReadBytes() > 0 && stage.query() < 0
            ? "Use more than its %d partitions, or raise spark.executor.memory (locally, spark.driver.memory)."
                .formatted(stage.tasks())
            : "Raise spark.executor.memory (locally, spark.driver.memory), or run fewer tasks on each executor.");
  }

  private Optional<Advice> garbage() {
    View.Totals totals = stage.totals();
    double share = Math.min(1, totals.gcMillis() / (totals.runMillis() + 1.0));
    if (share < 0.3) {
      return Optional.empty();
    }
    return advice(
        "Garbage collection",
        (long) (share * stage.wallMillis()),
        "spent %d%% of its tasks' %s collecting garbage."
            .formatted(Math.round(100 * share), seconds(totals.runMillis())),
        "Raise spark.executor.memory (locally, spark.driver.memory), hold fewer objects in each task, or cache with MEMORY_ONLY_SER.");
  }
}
