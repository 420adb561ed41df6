package io.spindle.scheduler.data;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.Digest;
import io.spindle.lineage.Node;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.Chore;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.Question;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where cached partitions are, and the transfers between executors that hold them. */
public final class CacheRegistry {
  private static final Logger LOG = LoggerFactory.getLogger(CacheRegistry.class);

  private final ExecutorPool executors;
  private final ShuffleRegistry epochs;
  private final Map<Integer, CachedNode> nodes = new HashMap<>();

  /** One copy of a block. A copy in a durable file stays when its executor goes. */
  public record Copy(ExecutorInfo holder, @Nullable BlockFile file) {
    boolean isDurable() {
      return file != null && file.location().durable();
    }
  }

  private static final class CachedNode {
    final Map<Integer, List<Copy>> partitions = new HashMap<>();

    /** Of this version alone, which is the epoch in which they last changed. */
    final Digests digests = new Digests();

    /** The executor that computed a partition, until its copy is lost. An eviction is no loss. */
    final Map<Integer, String> makers = new HashMap<>();

    /** The partitions whose accumulator updates have been taken, and need not be again. */
    final BitSet counted = new BitSet();

    boolean warned;

    long version() {
      return digests.changedAt();
    }
  }

  /** Hears what becomes of a partition that a task has computed. */
  public interface Verdict {
    /**
     * @param counts false if it only makes up for a loss
     */
    void keep(boolean counts);

    void readInstead(BlockFile first);

    /** The node has a newer version than the task, perhaps because of this very partition. */
    void outdated();
  }

  public CacheRegistry(ExecutorPool executors, ShuffleRegistry epochs) {
    this.epochs = epochs;
    this.executors = executors;
  }

  public List<Copy> copies(int nodeId, int partition) {
    CachedNode node = nodes.get(nodeId);
    return node == null ? List.of() : node.partitions.getOrDefault(partition, List.of());
  }

  public boolean isWhollyCached(Node<?> node) {
    CachedNode cached = node.storageLevel() == null ? null : nodes.get(node.id());
    return cached != null && cached.partitions.size() == node.partitionCount();
  }

  /**
   * Drops what is cached of a node in versions before {@code least}. Returns the version to use.
   */
  public long renew(int nodeId, long least) {
    CachedNode node = nodes.computeIfAbsent(nodeId, unused -> new CachedNode());
    if (node.version() < least) {
      if (!node.digests.isEmpty() || !node.partitions.isEmpty()) {
        drop(nodeId, node, least, () -> {});
      }
      node.partitions.clear();
      node.makers.clear();
      node.digests.clear();
      node.digests.changedIn(least);
    }
    return node.version();
  }

  /** See {@link Digests#readByPosition}. */
  public void readByPosition(int nodeId) {
    nodes.computeIfAbsent(nodeId, unused -> new CachedNode()).digests.readByPosition();
  }

  /** Null unless the node is persisted and a task has been at it. */
  public @Nullable Digests digests(Node<?> node) {
    CachedNode cached = node.storageLevel() == null ? null : nodes.get(node.id());
    return cached == null ? null : cached.digests;
  }

  /** Compares a partition that a task has computed with what it held before. */
  public void judge(ExecutorHandle maker, BlockId block, Digest digest, Verdict verdict) {
    renew(block.nodeId(), block.version());
    CachedNode node = nodeOf(block);
    if (node == null) {
      verdict.outdated();
      return;
    }
    Digest earlier = node.digests.of(block.partition());
    if (earlier == null || earlier.equals(digest)) {
      node.digests.put(block.partition(), digest);
      keep(maker, block, node, verdict);
      return;
    }
    String firstMaker = node.makers.get(block.partition());
    ExecutorHandle first = firstMaker == null ? null : executors.get(firstMaker);
    Consumer<@Nullable BlockFile> decide = file -> decide(maker, block, digest, file, verdict);
    if (first != null && first != maker) {
      first.order(new Chore.Export(block), decide);
    } else {
      decide.accept(null);
    }
  }

  /** The partition differs. {@code first} has the earlier records, if they are still to be had. */
  private void decide(
      ExecutorHandle maker,
      BlockId block,
      Digest digest,
      @Nullable BlockFile first,
      Verdict verdict) {
    CachedNode node = nodeOf(block);
    if (node == null) {
      verdict.outdated();
    } else if (first != null) {
      verdict.readInstead(first);
    } else if (!node.digests.differs(block.partition(), digest)) {
      node.digests.put(
          block.partition(), digest); // Only the order is new, and nothing rests on it.
      keep(maker, block, node, verdict);
    } else if (node.makers.containsKey(block.partition())) {
      // Nothing failed: the level asks for this. A new version would be evicted in its turn, for
      // ever.
      if (!node.warned) {
        LOG.warn(
            "RDD {} gives other records when it is recomputed. Persist it at MEMORY_AND_DISK, so that it is not evicted.",
            block.nodeId());
        node.warned = true;
      }
      keep(maker, block, node, verdict);
    } else {
      renew(block.nodeId(), epochs.beginEpoch());
      verdict.outdated();
    }
  }

  private static void keep(ExecutorHandle maker, BlockId block, CachedNode node, Verdict verdict) {
    boolean counts = !node.counted.get(block.partition());
    node.counted.set(block.partition());
    node.makers.put(block.partition(), maker.info().id());
    verdict.keep(counts);
  }

  public void stored(ExecutorHandle executor, BlockId block, @Nullable BlockFile file) {
    long version = renew(block.nodeId(), block.version());
    if (block.version() < version) {
      executor.order(new Chore.DropCached(block.nodeId(), version), unused -> {});
      return;
    }
    forget(executor.info().id(), block);
    requireNonNull(nodes.get(block.nodeId()))
        .partitions
        .computeIfAbsent(block.partition(), unused -> new ArrayList<>(1))
        .add(new Copy(executor.info(), file));
  }

  /**
   * @param forRoom whether it was evicted, so that computing it again is work that the program
   *     asked for
   */
  public void dropped(String executorId, BlockId block, boolean forRoom) {
    forget(executorId, block);
    CachedNode node = nodeOf(block);
    if (node != null && forRoom) {
      node.counted.clear(block.partition());
    } else if (node != null) {
      node.makers.remove(block.partition(), executorId);
    }
  }

  private void forget(String executorId, BlockId block) {
    remove(block, copy -> copy.holder().id().equals(executorId));
  }

  /** Forgets every copy of a partition, whatever its version. */
  public void lost(BlockId block) {
    CachedNode node = nodes.get(block.nodeId());
    if (node != null) {
      node.partitions.remove(block.partition());
      node.makers.remove(block.partition());
    }
  }

  private @Nullable CachedNode nodeOf(BlockId block) {
    CachedNode node = nodes.get(block.nodeId());
    return node != null && node.version() == block.version() ? node : null;
  }

  private void remove(BlockId block, Predicate<Copy> which) {
    CachedNode node = nodeOf(block);
    if (node != null) {
      node.partitions.computeIfPresent(
          block.partition(),
          (partition, copies) -> copies.removeIf(which) && copies.isEmpty() ? null : copies);
    }
  }

  public void executorLost(String executorId) {
    nodes.values().forEach(node -> node.makers.values().removeIf(executorId::equals));
    removeEverywhere(copy -> copy.holder().id().equals(executorId) && !copy.isDurable());
  }

  public void filesLost(Predicate<BlockLocation> where) {
    removeEverywhere(copy -> where.test(copy.holder().blocks()));
  }

  private void removeEverywhere(Predicate<Copy> which) {
    for (CachedNode node : nodes.values()) {
      node.partitions.values().removeIf(copies -> copies.removeIf(which) && copies.isEmpty());
    }
  }

  public void drop(int nodeId, Runnable done) {
    drop(nodeId, nodes.remove(nodeId), Long.MAX_VALUE, done);
  }

  private void drop(int nodeId, @Nullable CachedNode node, long belowVersion, Runnable done) {
    if (node != null) {
      node.partitions.values().stream()
          .flatMap(List::stream)
          .forEach(
              copy -> {
                if (copy.file() != null) {
                  executors.deleteFiles(copy.file().location(), List.of(copy.file().name()));
                }
              });
    }
    ExecutorPool.orderAll(executors.all(), new Chore.DropCached(nodeId, belowVersion), done);
  }

  /** Finds a file with the block for an executor that does not hold it, nearest first. */
  public void locate(
      ExecutorHandle asker, BlockId block, @Nullable BlockFile unreadable, Consumer<Answer> reply) {
    remove(
        block, copy -> unreadable != null && copy.holder().blocks().equals(unreadable.location()));
    String node = asker.info().blocks().node();
    Copy nearest =
        copies(block.nodeId(), block.partition()).stream()
            .filter(copy -> !copy.holder().id().equals(asker.info().id()))
            .min(Comparator.comparing(copy -> !copy.holder().blocks().node().equals(node)))
            .orElse(null);
    if (nearest == null || nodeOf(block) == null) {
      reply.accept(new Answer.No());
      return;
    }
    fileOf(
        block,
        nearest,
        file -> {
          if (file != null) {
            reply.accept(new Answer.InFile(file));
          } else {
            forget(nearest.holder().id(), block);
            locate(asker, block, null, reply);
          }
        });
  }

  private void fileOf(BlockId block, Copy copy, Consumer<@Nullable BlockFile> then) {
    ExecutorHandle holder = executors.get(copy.holder().id());
    if (copy.file() != null || holder == null) {
      then.accept(copy.file());
    } else {
      holder.order(new Chore.Export(block), then);
    }
  }

  /** Copies an executor's block to others, on other nodes where there are some. */
  public void replicate(ExecutorHandle owner, Question.Replicate request, Runnable done) {
    BlockId block = request.block();
    List<ExecutorHandle> others = new ArrayList<>(executors.all());
    others.remove(owner);
    Collections.rotate(others, block.nodeId() + block.partition());
    others.sort(
        Comparator.comparing(
            other -> other.info().blocks().node().equals(owner.info().blocks().node())));
    if (others.isEmpty()) {
      done.run();
      return;
    }
    owner.order(
        new Chore.Export(block),
        file -> {
          List<ExecutorHandle> peers =
              others.stream()
                  .filter(other -> executors.get(other.info().id()) != null)
                  .limit(request.copies())
                  .toList();
          if (file == null) {
            done.run();
          } else {
            ExecutorPool.orderAll(
                peers, new Chore.Replicate(block, file, request.levelFlags()), done);
          }
        });
  }

  /** The executors that hold a copy which would be lost with them. */
  public Set<String> executorsWithSoleCustody() {
    return nodes.values().stream()
        .flatMap(node -> node.partitions.values().stream())
        .flatMap(List::stream)
        .filter(copy -> !copy.isDurable())
        .map(copy -> copy.holder().id())
        .collect(Collectors.toSet());
  }
}
