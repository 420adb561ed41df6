package io.spindle.monitor.web;

import io.spindle.monitor.advice.Advice;
import io.spindle.monitor.advice.Adviser;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the page needs to bring itself up to date. */
record Update(long revision, long now, List<View> views, List<Advice> advice) {
  /**
   * @param showsTasks picks the stages whose tasks are wanted, changed or not
   */
  static Update of(Views all, long since, Predicate<String> showsTasks) {
    Views.Changes changes = all.since(since);
    List<View> views =
        Stream.concat(
                changes.views().stream().filter(view -> !(view instanceof View.Tasks)),
                all.all(View.Tasks.class).stream().filter(tasks -> showsTasks.test(tasks.key())))
            .toList();
    return new Update(changes.revision(), System.currentTimeMillis(), views, Adviser.on(all));
  }
}
