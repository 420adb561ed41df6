package io.spindle.scheduler.stage;

import io.spindle.lineage.Dependency;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.Digests;
import io.spindle.scheduler.data.ShuffleOutputs;
import io.spindle.scheduler.data.ShuffleRegistry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps what was computed from a shuffle or a persisted node before it changed apart from what is
 * computed after.
 *
 * <p>A shuffle is <em>doubtful</em> if one that it reads has changed since it was written, or is
 * doubtful itself. No stage starts on a doubtful shuffle, even a complete one. Those nearest the
 * change are written again first; if they come out as before, the doubt ends there.
 */
final class Freshness {
  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final Set<Integer> doubted = new HashSet<>();

  /**
   * The state of what a stage reads.
   *
   * @param changedAt the last epoch in which one of its shuffles or persisted nodes changed
   */
  record Inputs(long changedAt, Map<Integer, Long> cacheVersions) {}

  Freshness(ShuffleRegistry shuffles, CacheRegistry cache) {
    this.shuffles = shuffles;
    this.cache = cache;
  }

  /**
   * Drops the stage's cached partitions that were computed from a shuffle that has since changed.
   */
  Inputs refresh(Stage stage) {
    if (shuffles.epoch() == 0) {
      return new Inputs(0, Map.of());
    }
    Map<Node<?>, Long> changedAt = new HashMap<>();
    Map<Integer, Long> versions = new HashMap<>();
    for (Node<?> node : nodesOf(stage)) {
      long epoch = lastChange(node, changedAt);
      changedAt.put(node, epoch);
      if (node.storageLevel() != null) {
        versions.put(node.id(), cache.renew(node.id(), epoch));
      }
    }
    return new Inputs(changedAt.getOrDefault(stage.work.node(), 0L), versions);
  }

  /** Makes order a part of the version of whatever the stage reads by position. */
  void noteReadsByPosition(Stage stage) {
    List<Node<?>> nodes = nodesOf(stage);
    Set<Node<?>> ordered = new HashSet<>();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node<?> node = nodes.get(i);
      if (ordered.contains(node) && node.storageLevel() != null) {
        cache.readByPosition(node.id());
      }
      if (ordered.contains(node) || node.readsByPosition()) {
        for (Dependency edge : node.dependencies()) {
          if (edge instanceof Shuffle shuffle) {
            shuffles.of(shuffle).digests().readByPosition();
          } else {
            ordered.add(edge.parent());
          }
        }
      }
    }
  }

  /** Call when tasks may have finished, since that can lift a doubt. */
  void forgetDoubts() {
    doubted.clear();
  }

  /** Includes the shuffles behind cached nodes, since those are only as good as their source. */
  List<Shuffle> doubtfulInputs(Stage stage) {
    if (shuffles.epoch() == 0) {
      return List.of();
    }
    judgeShufflesBehind(stage.work.node());
    return nodesOf(stage).stream()
        .flatMap(node -> node.dependencies().stream())
        .filter(Shuffle.class::isInstance)
        .map(Shuffle.class::cast)
        .filter(shuffle -> doubted.contains(shuffle.id()))
        .toList();
  }

  private void judgeShufflesBehind(Node<?> last) {
    Map<Node<?>, Long> changedAt = new HashMap<>();
    Set<Node<?>> inDoubt = new HashSet<>();
    for (Node<?> node :
        Lineage.parentsFirst(
            last, edge -> !(edge instanceof Shuffle shuffle && isJudged(shuffle)))) {
      changedAt.put(node, lastChange(node, changedAt));
      for (Dependency edge : node.dependencies()) {
        boolean doubtful = inDoubt.contains(edge.parent());
        if (edge instanceof Shuffle shuffle) {
          doubtful = judge(shuffle, doubtful, changedAt.getOrDefault(edge.parent(), 0L));
        }
        if (doubtful) {
          inDoubt.add(node);
        }
      }
    }
  }

  /** Returns whether the shuffle is doubtful. */
  private boolean judge(Shuffle shuffle, boolean inputInDoubt, long inputChangedAt) {
    ShuffleOutputs outputs = shuffles.of(shuffle);
    if (isJudged(shuffle)) {
      return doubted.contains(shuffle.id());
    } else if (inputInDoubt || inputChangedAt > outputs.validAsOf() || outputs.isRolledBack()) {
      doubted.add(shuffle.id());
      return true;
    }
    outputs.soundIn(shuffles.epoch());
    return false;
  }

  private boolean isJudged(Shuffle shuffle) {
    ShuffleOutputs outputs = shuffles.of(shuffle);
    return !outputs.wasEverStarted()
        || outputs.soundIn() == shuffles.epoch()
        || doubted.contains(shuffle.id());
  }

  private long lastChange(Node<?> node, Map<Node<?>, Long> ofParents) {
    Digests kept = cache.digests(node);
    long epoch = kept == null ? 0 : kept.changedAt();
    for (Dependency edge : node.dependencies()) {
      epoch =
          Math.max(
              epoch,
              edge instanceof Shuffle shuffle
                  ? shuffles.of(shuffle).changedAt()
                  : ofParents.getOrDefault(edge.parent(), 0L));
    }
    return epoch;
  }

  private static List<Node<?>> nodesOf(Stage stage) {
    return Lineage.parentsFirst(stage.work.node(), Narrow.class::isInstance);
  }
}
