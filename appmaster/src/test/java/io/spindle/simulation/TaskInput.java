package io.spindle.simulation;

import io.spindle.codec.Digest;
import io.spindle.lineage.CachedOnlyNode;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.lineage.SourceNode;
import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.Question;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.storage.StorageLevel;

/** Works out the contents of a task's partition from the cache, shuffle files and its lineage. */
final class TaskInput {
  private final SimulatedCluster cluster;
  private final SimulatedExecutor executor;
  private final ToExecutor.StageCode code;
  private final ToExecutor.TaskSpec spec;
  private final Map<BlockId, Contents> computed = new HashMap<>();
  private final Map<Question, Answer> answers = new HashMap<>();
  final Map<BlockId, StorageLevel> stored = new LinkedHashMap<>();

  /** Reading cannot go on: not before a question is answered, or else not at all. */
  static final class Stop extends Exception {
    final transient Question question;
    final transient TaskEnd end;

    Stop(Question question, TaskEnd end) {
      super(null, null, false, false);
      this.question = question;
      this.end = end;
    }
  }

  TaskInput(
      SimulatedCluster cluster,
      SimulatedExecutor executor,
      ToExecutor.StageCode code,
      ToExecutor.TaskSpec spec) {
    this.cluster = cluster;
    this.executor = executor;
    this.code = code;
    this.spec = spec;
  }

  void answered(Question question, Answer answer) {
    answers.put(question, answer);
  }

  /** Called again after an answer, it goes on where it stopped. */
  Contents read(Node<?> node, int partition) throws Stop {
    BlockId id =
        new BlockId(node.id(), partition, code.cacheVersions().getOrDefault(node.id(), 0L));
    Contents contents = computed.get(id);
    if (contents == null && node.storageLevel() != null) {
      contents = findCached(id);
    }
    if (contents == null) {
      contents = compute(node, partition);
      if (node.storageLevel() != null) {
        Digest digest = new Digest(contents.checksum(), 0, 1);
        if (!(ask(new Question.MayKeep(id, digest, List.of())) instanceof Answer.Yes)) {
          throw lost(node.id(), partition);
        }
        executor.store(id, contents, node.storageLevel());
        stored.put(id, node.storageLevel());
      }
    }
    computed.put(id, contents);
    return contents;
  }

  private Contents findCached(BlockId id) throws Stop {
    SimulatedExecutor.Block local = executor.blocks.get(id);
    if (local != null) {
      if (local.file() != null && !executor.machine.files.containsKey(local.file().name())) {
        executor.drop(id);
        throw lost(id.nodeId(), id.partition());
      }
      return local.contents();
    }
    Set<BlockFile> tried = new HashSet<>();
    Question question = new Question.WhereIsBlock(id, null);
    while (ask(question) instanceof Answer.InFile found && tried.add(found.file())) {
      Contents contents =
          cluster.read(found.file().location(), found.file().name(), executor.machine);
      if (contents != null) {
        return contents;
      }
      question = new Question.WhereIsBlock(id, found.file());
    }
    return null;
  }

  private Contents compute(Node<?> node, int partition) throws Stop {
    BlockId source = new BlockId(node.id(), partition);
    if (node instanceof CachedOnlyNode
        || (node instanceof SourceNode
            && spec.inputs().stream().noneMatch(input -> input.source().equals(source)))) {
      throw lost(node.id(), partition);
    }
    List<Contents> parts = new ArrayList<>();
    for (Dependency edge : node.dependencies()) {
      if (edge instanceof Narrow narrow) {
        for (int parentPartition : narrow.parentPartitions(partition)) {
          parts.add(read(narrow.parent(), parentPartition));
        }
      } else {
        fetch(((Shuffle) edge).id(), parts);
      }
    }
    return Contents.merge(parts);
  }

  private void fetch(int shuffleId, List<Contents> parts) throws Stop {
    List<MapOutput> outputs = outputsOf(shuffleId).outputs();
    for (int index = 0; index < outputs.size(); index++) {
      if (outputs.get(index) == null) {
        throw new Stop(null, new TaskEnd.FetchFailed(shuffleId, index, -1, false, "It was lost."));
      }
    }
    for (int index = 0; index < outputs.size(); index++) {
      MapOutput output = outputs.get(index);
      Contents contents =
          cluster.read(
              output.location(), MapOutput.fileName(shuffleId, output.taskId()), executor.machine);
      if (contents == null) {
        boolean unreachable = !cluster.canReach(output.location(), executor.machine);
        throw new Stop(
            null,
            new TaskEnd.FetchFailed(
                shuffleId,
                index,
                output.taskId(),
                unreachable,
                "Cannot read from " + output.location().host()));
      }
      parts.add(contents);
    }
  }

  private Answer.MapOutputs outputsOf(int shuffleId) throws Stop {
    for (Answer.MapOutputs sent : code.inputs()) {
      if (sent.shuffleId() == shuffleId) {
        return sent;
      }
    }
    return ((Answer.PackedOutputs) ask(new Question.WhereIsShuffle(shuffleId))).unpack();
  }

  private Answer ask(Question question) throws Stop {
    if (!answers.containsKey(question)) {
      throw new Stop(question, null);
    }
    return answers.get(question);
  }

  private static Stop lost(int nodeId, int partition) {
    return new Stop(null, new TaskEnd.CacheLost(new BlockId(nodeId, partition)));
  }
}
