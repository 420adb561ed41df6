package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.backend.Reveals;
import io.spindle.codec.EncodedRecords;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Shuffle;
import io.spindle.scheduler.stage.StageScheduler;
import io.spindle.scheduler.task.TaskSettings;
import io.spindle.simulation.Script.Trait;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a job, and checks that it ends with a consistent result or for a good reason. */
final class SimulatedJob implements JobObserver {
  static final String ID_PROPERTY = "simulation.job";

  final Job job;
  private final SimulatedCluster cluster;
  private final Script<?> script;
  private final List<Contents> computed = new ArrayList<>();
  private final Map<Integer, Contents> results = new HashMap<>();
  private final Map<Integer, Contents> published = new HashMap<>();
  private final List<Contents> everPublished = new ArrayList<>();
  private boolean cancelled;
  private long endedAt = -1;
  private String failure;

  SimulatedJob(SimulatedCluster cluster, Job job) {
    this.cluster = cluster;
    this.job = job;
    this.script = Script.in(job.work());
  }

  boolean isDone() {
    return endedAt >= 0;
  }

  long endedAt() {
    return endedAt;
  }

  /** Null unless it has failed. */
  String failure() {
    return failure;
  }

  void cancel() {
    cancelled = true;
    cluster.driver.scheduler.jobs().cancel(other -> other.id() == job.id(), "by the test");
  }

  /** A result on the wire is only a ticket for its contents. */
  List<byte[]> encode(Contents contents) {
    computed.add(contents);
    return List.of(ByteBuffer.allocate(4).putInt(computed.size() - 1).array());
  }

  boolean hasCommitted() {
    return !published.isEmpty();
  }

  void committed(int partition, Contents contents) {
    published.put(partition, contents);
    everPublished.add(contents);
  }

  @Override
  public void partitionDone(int position, EncodedRecords result) {
    assertThat(isDone()).as("a result after the job's end").isFalse();
    Contents earlier =
        results.put(position, computed.get(ByteBuffer.wrap(result.chunks().get(0)).getInt()));
    assertThat(earlier == null || job.repeatable()).as("side effects run once").isTrue();
  }

  @Override
  public void succeeded() {
    end();
    assertThat(results).hasSize(job.partitions().size());
    List<Contents> seen = new ArrayList<>(results.values());
    if (script.is(Trait.COMMITS)) {
      assertThat(published).containsOnlyKeys(Set.copyOf(job.partitions()));
      seen.addAll(job.repeatable() ? published.values() : everPublished);
    }
    Contents all = Contents.merge(seen);
    assertThat(all.mixed()).as("map outputs of which job %d saw two versions", job.id()).isEmpty();
    if (job.reveals() == Reveals.WHOLE) {
      cluster.history.seen = Contents.merge(List.of(cluster.history.seen, all));
      assertThat(cluster.history.seen.mixed())
          .as("map outputs that job %d saw otherwise than earlier jobs", job.id())
          .isEmpty();
    }
    Stream<History.Update> due =
        Stream.concat(
            job.partitions().stream()
                .map(partition -> new History.Update(false, job.id(), partition)),
            all.versions().keySet().stream()
                .map(output -> new History.Update(true, output.shuffleId(), output.mapIndex())));
    assertThat(due.filter(update -> !cluster.history.merged.contains(update.toString())))
        .as("accumulator updates that were never merged")
        .isEmpty();
  }

  @Override
  public void failed(String message, Throwable cause) {
    end();
    failure = message;
    assertThat(isJustified(message)).as("the faults justify: %s", message).isTrue();
  }

  private void end() {
    assertThat(isDone()).as("the job had ended already").isFalse();
    endedAt = cluster.time.wallMillis();
  }

  private boolean isJustified(String message) {
    History history = cluster.history;
    if (message.contains("cancelled by the test")) {
      return cancelled;
    } else if (message.contains("most recent failure")) {
      return scripts().anyMatch(each -> each.is(Trait.BROKEN))
          || history.diskFailuresOf(message) + history.crashes
              >= cluster.settings.get(TaskSettings.MAX_FAILURES);
    } else if (message.contains("could not read its input")) {
      return history.damages >= cluster.settings.get(StageScheduler.MAX_FETCH_ROUNDS);
    } else if (message.contains("cannot be finished consistently")) {
      boolean acrossJobs = message.contains("with earlier ones");
      history.seen = acrossJobs ? Contents.NONE : history.seen;
      return (acrossJobs || !job.repeatable())
          && scripts().anyMatch(each -> history.changedShuffles.contains(each.shuffleId()));
    }
    return message.equals(cluster.driver.fatal);
  }

  private Stream<Script<?>> scripts() {
    return Stream.concat(
        Stream.of(script),
        Lineage.parentsFirst(job.work().node(), edge -> true).stream()
            .flatMap(node -> node.dependencies().stream())
            .filter(Shuffle.class::isInstance)
            .map(edge -> Script.in(((Shuffle) edge).mapWork())));
  }
}
