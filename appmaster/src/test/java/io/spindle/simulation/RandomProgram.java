package io.spindle.simulation;

import io.spindle.lineage.Node;
import io.spindle.simulation.Script.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.storage.StorageLevel;

/** Builds a random graph of datasets, and runs overlapping jobs on it. */
final class RandomProgram {
  private static final List<StorageLevel> LEVELS =
      List.of(
          StorageLevel.MEMORY_ONLY(),
          StorageLevel.MEMORY_ONLY_2(),
          StorageLevel.DISK_ONLY(),
          StorageLevel.DISK_ONLY_2());

  private final SimulatedCluster cluster;
  private final SplittableRandom random;
  private final List<Node<Void>> nodes = new ArrayList<>();
  private int unsubmitted;

  RandomProgram(SimulatedCluster cluster) {
    this.cluster = cluster;
    this.random = cluster.random.split();
    nodes.add(source());
    for (int count = random.nextInt(2, 12); count > 0; count--) {
      Node<Void> node = derive();
      nodes.add(random.nextInt(4) == 0 ? Datasets.persist(node, any(LEVELS)) : node);
    }
    unsubmitted = random.nextInt(2, 8);
    submitNext();
  }

  boolean isDone() {
    return unsubmitted == 0 && cluster.jobs.stream().allMatch(SimulatedJob::isDone);
  }

  private Node<Void> source() {

    return random.nextBoolean()
        ? cluster.data.source(partitions())
        : cluster.data.source(
            partitions(), partition -> List.of("h" + partition % cluster.shape.machines));
  }

  private Node<Void> derive() {
    return switch (random.nextInt(12)) {
      case 0 -> source();
      case 1 -> longChain();
      case 2, 3, 4, 5 -> cluster.data.narrow(partitions(), List.of(recent(), any(nodes)));
      default ->
          cluster.data.shuffle(
              recent(),
              partitions(),
              script(
                  Map.of(
                      Trait.RANDOM,
                      0.4,
                      Trait.NORMALIZES,
                      0.1,
                      Trait.BULKY,
                      0.1,
                      Trait.WIDE,
                      0.3,
                      Trait.BROKEN,
                      0.005)));
    };
  }

  /** Long enough for the scheduler to leave out the lineage behind its cached nodes. */
  private Node<Void> longChain() {
    Node<Void> node = recent();
    for (int link = 1; link <= 36; link++) {
      node = cluster.data.narrow(node.partitionCount(), List.of(node));
      node.storageLevel(link % 17 == 0 ? any(LEVELS) : null);
    }
    return node;
  }

  private void submitNext() {
    Node<Void> node = recent();
    List<Integer> partitions =
        random.nextInt(6) == 0
            ? random.ints(random.nextInt(4), 0, node.partitionCount()).boxed().toList()
            : IntStream.range(0, node.partitionCount()).boxed().toList();
    Script<Void> script =
        script(Map.of(Trait.COMMITS, 0.4, Trait.SIDE_EFFECTS, 0.25, Trait.BROKEN, 0.02));
    SimulatedJob job = cluster.submit(node, script, "pool" + random.nextInt(3), partitions);
    if (random.nextInt(10) == 0) {
      cluster.time.after(random.nextInt(2000), job::cancel);
    }
    if (random.nextInt(10) == 0) {
      cluster.time.after(random.nextInt(4000), this::unpersist);
    }
    if (--unsubmitted > 0) {
      cluster.time.after(random.nextInt(3) == 0 ? 0 : random.nextInt(4000), this::submitNext);
    }
  }

  private void unpersist() {
    Node<Void> node = any(nodes);
    node.storageLevel(null);
    cluster.driver.scheduler.cache().drop(node.id(), () -> {});
  }

  private Script<Void> script(Map<Trait, Double> chances) {
    Trait[] traits =
        Stream.of(Trait.values())
            .filter(trait -> random.nextDouble() < chances.getOrDefault(trait, 0.0))
            .toArray(Trait[]::new);
    return Script.of(any(List.of(0, 0, 20, 100, 400, 1500)), traits);
  }

  private int partitions() {
    return random.nextInt(8) == 0 ? random.nextInt(20, 40) : random.nextInt(1, 8);
  }

  private Node<Void> recent() {
    return nodes.get(Math.max(0, nodes.size() - 1 - random.nextInt(3)));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
