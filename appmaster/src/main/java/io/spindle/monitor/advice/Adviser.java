package io.spindle.monitor.advice;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Applies every rule, and keeps what matters. */
public final class Adviser {
  /**
   * Anything that costs less than this, or than a twentieth of the stages' time, is not worth a
   * word.
   */
  public static final long LEAST_MILLIS = 1000;

  private static final int MOST_ON_A_TOPIC = 2;

  private Adviser() {}

  public static List<Advice> on(Views views) {
    List<View.Stage> stages =
        views.all(View.Stage.class).stream()
            .filter(stage -> stage.state() == View.State.SUCCEEDED)
            .toList();
    long least =
        Math.max(LEAST_MILLIS, stages.stream().mapToLong(View.Stage::wallMillis).sum() / 20);
    List<Advice> found = new ArrayList<>();
    stages.stream()
        .filter(stage -> stage.wallMillis() >= least)
        .forEach(stage -> found.addAll(new StageRules(stage).apply(stages)));
    found.addAll(CacheRules.computedAgain(stages));
    found.addAll(CacheRules.didNotFit(views.all(View.Cached.class), stages));
    Map<String, Integer> counts = new HashMap<>();
    return Stream.concat(
            found.stream()
                .filter(advice -> advice.millis() >= least)
                .sorted(Comparator.comparingLong(Advice::millis).reversed()),
            ContainerRule.apply(views.app(), views.all(View.Executor.class)).stream())
        .filter(advice -> counts.merge(advice.topic(), 1, Integer::sum) <= MOST_ON_A_TOPIC)
        .toList();
  }
}
