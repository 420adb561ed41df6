package com.example.bench;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Cuts each user's clicks into sessions, with plain Serializable classes as values and as keys. */
final class Sessions {
  private static final long GAP_MILLIS = 30 * 60 * 1000;

  private Sessions() {}

  private static final class Click implements Serializable {
    final String user;
    final long time;
    final String page;
    final int millis;

    Click(String line) {
      String[] fields = line.split(",", -1);
      user = fields[0];
      time = Long.parseLong(fields[1]);
      page = fields[2];
      millis = Integer.parseInt(fields[3]);
    }
  }

  private static final class Entrance implements Serializable {
    final String page;
    final int hour;

    Entrance(Click click) {
      page = click.page;
      hour = (int) (click.time / 3_600_000 % 24);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entrance that && page.equals(that.page) && hour == that.hour;
    }

    @Override
    public int hashCode() {
      return Objects.hash(page, hour);
    }
  }

  static String run(Data data) {
    return Digests.of(
        data.clicks()
            .map(Click::new)
            .groupBy(click -> click.user)
            .flatMapToPair(user -> sessions(user._2()).iterator())
            .reduceByKey(Long::sum)
            .mapToPair(
                entrance ->
                    new Tuple2<>(
                        new Tuple2<>(entrance._1().page, entrance._1().hour / 6), entrance._2()))
            .reduceByKey(Long::sum));
  }

  private static List<Tuple2<Entrance, Long>> sessions(Iterable<Click> unordered) {
    List<Click> clicks = new ArrayList<>();
    unordered.forEach(clicks::add);
    clicks.sort(Comparator.comparingLong(click -> click.time));
    List<Tuple2<Entrance, Long>> sessions = new ArrayList<>();
    for (int from = 0, to; from < clicks.size(); from = to) {
      long millis = clicks.get(from).millis;
      for (to = from + 1;
          to < clicks.size() && clicks.get(to).time - clicks.get(to - 1).time < GAP_MILLIS;
          to++) {
        millis += clicks.get(to).millis;
      }
      sessions.add(new Tuple2<>(new Entrance(clicks.get(from)), millis));
    }
    return sessions;
  }
}
