package io.spindle.scheduler.stage;

import io.spindle.closure.StageCodec;
import io.spindle.codec.EncodedRecords;
import io.spindle.codec.RecordCodec;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.lineage.SourceNode;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ShuffleRegistry;
import io.spindle.scheduler.task.Preference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.apache.spark.storage.StorageLevel;

/** Works out, from lineage and what is stored where, what a stage and each of its tasks reads. */
final class StageInputs {
  /** Lineage longer than this is cut at cached nodes, so that iterative jobs do not slow down. */
  private static final int LONG_LINEAGE = 32;

  /** The sizes of a shuffle with this few blocks are sent with a stage, and guide its placement. */
  private static final int SMALL_SHUFFLE_BLOCKS = 1 << 20;

  private static final int STEPS_SHOWN = 64;

  private final ShuffleRegistry shuffles;
  private final CacheRegistry cache;
  private final RecordCodec codec;

  StageInputs(ShuffleRegistry shuffles, CacheRegistry cache, RecordCodec codec) {
    this.shuffles = shuffles;
    this.cache = cache;
    this.codec = codec;
  }

  /** The shuffles that a stage reads, except those behind nodes that are wholly cached. */
  List<Shuffle> shufflesOf(Stage stage) {
    if (stage.inputs == null) {
      Node<?> last = stage.work.node();
      Predicate<Node<?>> computed = node -> stage.distrustsCache || !cache.isWhollyCached(node);
      List<Node<?>> nodes =
          computed.test(last)
              ? Lineage.parentsFirst(
                  last, edge -> edge instanceof Narrow && computed.test(edge.parent()))
              : List.of();
      stage.inputs =
          nodes.stream()
              .flatMap(node -> node.dependencies().stream())
              .filter(Shuffle.class::isInstance)
              .map(Shuffle.class::cast)
              .toList();
    }
    return stage.inputs;
  }

  /** The nearest nodes that a stage computes or finds cached, last first. */
  List<EngineEvent.Step> steps(Stage stage) {
    List<Node<?>> nodes = new ArrayList<>(List.of(stage.work.node()));
    List<EngineEvent.Step> steps = new ArrayList<>();
    while (steps.size() < Math.min(nodes.size(), STEPS_SHOWN)) {
      Node<?> node = nodes.get(steps.size());
      StorageLevel level = node.storageLevel();
      steps.add(
          new EngineEvent.Step(
              node.id(),
              node.callSite(),
              node.partitionCount(),
              level == null ? "" : level.description()));
      for (Dependency edge :
          cache.isWhollyCached(node) ? List.<Dependency>of() : node.dependencies()) {
        if (edge instanceof Narrow
            && nodes.size() < STEPS_SHOWN
            && !nodes.contains(edge.parent())) {
          nodes.add(edge.parent());
        }
      }
    }
    return steps;
  }

  StageCodec.Encoded encode(Stage stage) throws IOException {
    AtomicInteger edges = new AtomicInteger();
    Lineage.parentsFirst(
        stage.work.node(),
        edge -> edge instanceof Narrow && edges.incrementAndGet() <= LONG_LINEAGE);
    boolean cutsLineage = !stage.distrustsCache && edges.get() > LONG_LINEAGE;
    return StageCodec.encode(stage.work, node -> cutsLineage && cache.isWhollyCached(node), codec);
  }

  List<Answer.MapOutputs> smallShuffles(Stage stage) {
    return shufflesOf(stage).stream()
        .filter(this::isSmall)
        .map(shuffle -> shuffles.of(shuffle).describe())
        .toList();
  }

  private boolean isSmall(Shuffle shuffle) {
    return (long) shuffles.of(shuffle).mapCount() * (shuffle.partitionCount() + 64)
        <= SMALL_SHUFFLE_BLOCKS;
  }

  /** Where the nearest stored data of a partition is. */
  Preference preference(Node<?> last, int partition) {
    Set<String> executors = new LinkedHashSet<>();
    Set<String> hosts = new LinkedHashSet<>();
    Lineage.visitPartitions(
        last,
        partition,
        (node, index) -> {
          if (hosts.isEmpty()) {
            for (CacheRegistry.Copy copy : cache.copies(node.id(), index)) {
              executors.add(copy.holder().id());
              hosts.add(copy.holder().host());
            }
            if (hosts.isEmpty() && node instanceof SourceNode<?> source && !source.isRedirected()) {
              hosts.addAll(source.preferredHosts(index));
            }
            for (Dependency edge : hosts.isEmpty() ? node.dependencies() : List.<Dependency>of()) {
              if (edge instanceof Shuffle shuffle
                  && isSmall(shuffle)
                  && node.mainInputOf(index, shuffle) >= 0) {
                hosts.addAll(shuffles.of(shuffle).mainHostsOf(node.mainInputOf(index, shuffle)));
              }
            }
          }
          return hosts.isEmpty();
        });
    return hosts.isEmpty()
        ? Preference.NONE
        : new Preference(List.copyOf(executors), List.copyOf(hosts));
  }

  /** The descriptions of the source partitions that a task may read, short of those cached. */
  List<ToExecutor.SourceInput> sources(Stage stage, int partition) {
    List<ToExecutor.SourceInput> inputs = new ArrayList<>(1);
    Lineage.visitPartitions(
        stage.work.node(),
        partition,
        (node, index) -> {
          if (!stage.distrustsCache
              && node.storageLevel() != null
              && !cache.copies(node.id(), index).isEmpty()) {
            return false;
          }
          if (node instanceof SourceNode<?> source && !source.isRedirected()) {
            inputs.add(
                new ToExecutor.SourceInput(
                    new BlockId(node.id(), index),
                    EncodedRecords.of(source.describe(index), codec).chunks()));
          }
          return true;
        });
    return inputs;
  }
}
