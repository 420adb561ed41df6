package io.spindle.scheduler.stage;

import io.spindle.backend.Job;
import io.spindle.backend.Reveals;
import io.spindle.codec.Digest;
import io.spindle.conf.Settings;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.Digests;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.task.ResultSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds versions across jobs: <em>everything that a program has seen, in any job, comes from one
 * version of each shuffle and persisted node, or the program is told.</em>
 *
 * <p>{@link Freshness} gives each job one version. This notes which one each finished job read, and
 * refuses a result from another. Once told, the program may go on with the new version. A look at
 * part of a shuffle, such as {@code take}, binds other looks, but not an action that reads it all
 * afresh.
 */
final class Sightings {
  private static final Logger LOG = LoggerFactory.getLogger(Sightings.class);

  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final boolean strict;

  /**
   * The output of {@code node}, as a shuffle or as its cached partitions. What a job reads by
   * position is there twice: for its records, and for their order.
   */
  private record Stored(Node<?> node, Digests digests, Form form, boolean ofOrder) {
    Digests.@Nullable Sighting sighting() {
      return digests.sighting(ofOrder);
    }

    @Nullable Digest contents() {
      return digests.ofAll(node.partitionCount());
    }
  }

  private enum Form {
    CACHE,
    SHUFFLE,
    /**
     * What an aggregation made of its shuffle. Totals that come out as before excuse a change
     * behind them; otherwise the shuffle is judged.
     */
    TOTALS
  }

  private record Visit(Node<?> node, boolean ofOrder) {}

  Sightings(ShuffleRegistry shuffles, CacheRegistry cache, Settings settings) {
    this.shuffles = shuffles;
    this.cache = cache;
    this.strict = settings.get(ResultSettings.REQUIRE_SAME);
  }

  /** Why a job that reads the versions of {@code epoch} must fail, or null if it need not. */
  @Nullable String refusal(Job job, long epoch) {
    if (shuffles.epoch() == 0) {
      return null;
    }
    String refusal = null;
    for (Stored stored : behind(job, epoch)) {
      if (stored.form() == Form.TOTALS) {
        continue;
      }
      Digests.Sighting seen = stored.sighting();
      boolean changed =
          seen != null && job.reveals() != Reveals.SIZE && !agrees(stored, seen, epoch);
      boolean binding = seen != null && (seen.binding() || job.reveals() == Reveals.PART);
      boolean resized = isResized(stored);
      if (changed || resized) {
        stored.digests().forgetSighting();
        String news =
            "Part of %s RDD %d (%s) was lost and came out differently when recomputed, after the program had %s it."
                .formatted(
                    stored.form() == Form.CACHE ? "the persisted" : "the shuffle of",
                    stored.node().id(),
                    stored.node().callSite(),
                    changed ? "seen results from" : "counted");
        if (strict && (binding || resized)) {
          refusal = news;
        } else {
          LOG.warn("{}", news);
        }
      }
    }
    return refusal == null
        ? null
        : "The job cannot be finished consistently with earlier ones. %s Checkpoint that RDD or make it deterministic, or set %s=false to accept results from both versions."
            .formatted(refusal, ResultSettings.REQUIRE_SAME.key());
  }

  /** The program gets the result of a job that read the versions of {@code epoch}. */
  void note(Job job, long epoch) {
    for (Stored stored : behind(job, epoch)) {
      Digests digests = stored.digests();
      Digest contents = digests.changedAt() <= epoch ? stored.contents() : null;
      if (job.reveals() != Reveals.SIZE) {
        Digests.Sighting before = stored.sighting();
        boolean binding =
            stored.form() == Form.CACHE
                || job.reveals() == Reveals.WHOLE
                || (before != null && before.binding());
        digests.seen(new Digests.Sighting(epoch, contents, binding), stored.ofOrder());
      } else if (contents != null) {
        digests.countedAs(contents.records());
      }
    }
  }

  private static boolean agrees(Stored stored, Digests.Sighting seen, long epoch) {
    long changedAt = stored.digests().changedAt();
    Digest contents = stored.contents();
    return changedAt <= Math.min(seen.epoch(), epoch)
        || (changedAt <= epoch
            && seen.contents() != null
            && contents != null
            && seen.contents().matches(contents, stored.ofOrder()));
  }

  private static boolean isResized(Stored stored) {
    Digest contents = stored.contents();
    return contents != null
        && stored.digests().counted().orElse(contents.records()) != contents.records();
  }

  /**
   * What a job's result rests on, short of whatever lies behind data that is just as it was seen.
   */
  private List<Stored> behind(Job job, long epoch) {
    List<Stored> found = new ArrayList<>();
    Set<Visit> visited = new HashSet<>();
    Deque<Visit> waiting = new ArrayDeque<>();
    if (job.reveals() != Reveals.NOTHING) {
      waiting.add(new Visit(job.work().node(), false));
    }
    Predicate<Stored> goesOn =
        stored -> {
          found.add(stored);
          Digests.Sighting seen = stored.sighting();
          return job.reveals() != Reveals.SIZE
              && !(seen != null
                  && seen.binding()
                  && seen.contents() != null
                  && agrees(stored, seen, epoch));
        };
    Consumer<Visit> follow =
        visit -> {
          if (visited.add(visit)) {
            waiting.add(visit);
          }
        };
    while (!waiting.isEmpty()) {
      Visit visit = waiting.remove();
      Node<?> node = visit.node();
      Digests cached = cache.digests(node);
      if (cached != null && !goesOn.test(new Stored(node, cached, Form.CACHE, visit.ofOrder()))) {
        continue;
      }
      for (Dependency edge : node.dependencies()) {
        boolean follows = true;
        if (edge instanceof Shuffle shuffle) {
          ShuffleOutputs outputs = shuffles.of(shuffle);
          follows =
              (job.reveals() == Reveals.SIZE
                      || goesOn.test(
                          new Stored(node, outputs.totals(), Form.TOTALS, visit.ofOrder())))
                  && goesOn.test(
                      new Stored(edge.parent(), outputs.digests(), Form.SHUFFLE, visit.ofOrder()))
                  && !visit.ofOrder();
        }
        if (follows) {
          follow.accept(new Visit(edge.parent(), visit.ofOrder()));
        }
        if (node.readsByPosition()) {
          follow.accept(new Visit(edge.parent(), true));
        }
      }
    }
    return found;
  }
}
