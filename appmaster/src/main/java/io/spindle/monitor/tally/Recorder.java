package io.spindle.monitor.tally;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Redaction;
import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows one application's events. Thread-safe. */
public final class Recorder {
  private final Views views;

  /** What has changed since the views were last made. The oldest go if nobody looks. */
  private final Set<Tally> changed = new LinkedHashSet<>();

  private final Map<Integer, JobTally> jobs = new LinkedHashMap<>();
  private final Map<Integer, StageTally> runningStages = new HashMap<>();
  private final Deque<StageTally> stagesWithTasks = new ArrayDeque<>();
  private final Map<Integer, Integer> doneByStage = new HashMap<>();
  private final Map<String, ExecutorTally> executors = new HashMap<>();
  private final Map<Integer, CacheTally> caches = new HashMap<>();
  private final Map<Integer, String> nodeNames = new LinkedHashMap<>();
  private final Map<Integer, QueryTally> queries = new LinkedHashMap<>();
  private final Map<Integer, QueryTally> queryByNode = new HashMap<>();
  private int slots;

  /** How far the oldest running job has got. */
  public record Progress(String job, long start, int done, int tasks) {}

  public Recorder(Redaction redaction) {
    this.views = new Views(redaction);
  }

  static String poolOf(Map<String, String> properties) {
    return properties.getOrDefault("spark.scheduler.pool", "default");
  }

  static View.State stateOf(long end, String failure) {
    return end == 0
        ? View.State.RUNNING
        : failure.isEmpty() ? View.State.SUCCEEDED : View.State.FAILED;
  }

  /** The views, brought up to date. */
  public synchronized Views views() {
    changed.forEach(tally -> tally.publish(views));
    changed.clear();
    return views;
  }

  public synchronized void end(long time) {
    views.all(View.App.class).forEach(app -> views.put(app.endedAt(time)));
  }

  public synchronized Optional<Progress> progress() {
    return jobs.values().stream()
        .findFirst()
        .map(JobTally::started)
        .map(
            job ->
                new Progress(
                    "Job " + job.jobId() + " (" + job.callSite() + ")",
                    job.time(),
                    job.stages().stream()
                        .mapToInt(
                            stage ->
                                Math.min(
                                    stage.taskCount(),
                                    doneByStage.getOrDefault(stage.stageId(), 0)))
                        .sum(),
                    job.stages().stream()
                        .filter(
                            stage -> stage.pending() || doneByStage.containsKey(stage.stageId()))
                        .mapToInt(EngineEvent.StageSummary::taskCount)
                        .sum()));
  }

  private <T extends Tally> T touch(T tally) {
    if (changed.add(tally) && changed.size() > 4 * Views.MOST_OF_A_KIND) {
      Tally oldest = changed.iterator().next();
      changed.remove(oldest);
      oldest.publish(views);
    }
    return tally;
  }

  public synchronized void accept(EngineEvent event) {
    if (event instanceof EngineEvent.TaskStarted started) {
      onTask(started.task(), null);
    } else if (event instanceof EngineEvent.TaskEnded ended) {
      onTask(ended.task(), ended);
    } else if (event instanceof EngineEvent.StageStarted started) {
      onStageStarted(started);
    } else if (event instanceof EngineEvent.StageEnded ended) {
      onStageEnded(ended);
    } else if (event instanceof EngineEvent.JobStarted started) {
      jobs.put(started.jobId(), touch(new JobTally(started)));
    } else if (event instanceof EngineEvent.JobEnded ended) {
      onJobEnded(ended);
    } else if (event instanceof EngineEvent.ExecutorAdded added) {
      executors.put(added.executorId(), touch(new ExecutorTally(added)));
      slots += added.cores();
    } else if (event instanceof EngineEvent.ExecutorRemoved removed) {
      onExecutorRemoved(removed);
    } else if (event instanceof EngineEvent.OperatorPlanned operator) {
      onOperator(operator);
    } else if (event instanceof EngineEvent.AccumulatorChanged sum) {
      views.put(new View.Accumulator(sum.id(), sum.name(), sum.value()));
    } else {
      onCacheEvent(event);
    }
  }

  private void onTask(EngineEvent.TaskSummary task, EngineEvent.@Nullable TaskEnded end) {
    ExecutorTally executor = executors.get(task.executorId());
    if (executor != null && end == null) {
      touch(executor).work.started();
    } else if (executor != null && end != null) {
      touch(executor).ended(end);
    }
    // A task can outlast its executor, and its attempt at a stage.
    StageTally stage = runningStages.get(task.identity().stageId());
    if (stage == null || stage.attempt() != task.identity().stageAttempt()) {
      return;
    } else if (end == null) {
      touch(stage).started(task, slots);
      return;
    }
    touch(stage).ended(end);
    if (end.outcome() == EngineEvent.TaskOutcome.SUCCEEDED) {
      doneByStage.merge(task.identity().stageId(), 1, Integer::sum);
      end.metrics()
          .forEachStep(
              (nodeId, rows, nanos) -> {
                QueryTally query = queryByNode.get(nodeId);
                if (query != null) {
                  touch(query).count(nodeId, rows, nanos);
                }
              });
    }
  }

  private void onStageStarted(EngineEvent.StageStarted started) {
    QueryTally query = null;
    for (EngineEvent.Step step : started.steps()) {
      query = query != null ? query : queryByNode.get(step.nodeId());
      if (!step.storageLevel().isEmpty() && !caches.containsKey(step.nodeId())) {
        caches.put(
            step.nodeId(),
            touch(new CacheTally(step, nodeNames.getOrDefault(step.nodeId(), step.callSite()))));
      }
    }
    runningStages.put(
        started.stage().stageId(),
        touch(new StageTally(started, query == null ? -1 : query.id(), slots)));
  }

  private void onStageEnded(EngineEvent.StageEnded ended) {
    StageTally stage = runningStages.remove(ended.stage().stageId());
    if (stage != null) {
      touch(stage).ended(ended.time(), Objects.requireNonNullElse(ended.failure(), ""));
      stagesWithTasks.add(stage);
      if (stagesWithTasks.size() > Views.MOST_TASK_LISTS) {
        stagesWithTasks.remove().forgetTasks();
      }
    }
  }

  private void onJobEnded(EngineEvent.JobEnded ended) {
    JobTally job = jobs.remove(ended.jobId());
    if (job != null) {
      Throwable failure = ended.failure();
      touch(job).ended(ended.time(), failure == null ? "" : String.valueOf(failure.getMessage()));
      job.started().stages().stream()
          .map(EngineEvent.StageSummary::stageId)
          .filter(id -> !runningStages.containsKey(id))
          .forEach(doneByStage::remove);
    }
  }

  private void onExecutorRemoved(EngineEvent.ExecutorRemoved removed) {
    ExecutorTally executor = executors.remove(removed.executorId());
    if (executor != null) {
      slots -= executor.slots();
      touch(executor).removed(removed.time(), removed.reason());
      caches.values().forEach(cache -> touch(cache).lost(executor));
    }
  }

  private void onOperator(EngineEvent.OperatorPlanned operator) {
    QueryTally query =
        queries.computeIfAbsent(operator.query().id(), id -> new QueryTally(operator));
    if (touch(query).add(operator)) {
      queryByNode.put(operator.nodeId(), query);
    }
    if (queries.size() > Views.MOST_TASK_LISTS) {
      QueryTally oldest = requireNonNull(queries.remove(queries.keySet().iterator().next()));
      oldest.nodeIds().forEach(queryByNode::remove);
      // Until it is published it holds on to its plan.
      if (changed.remove(oldest)) {
        oldest.publish(views);
      }
    }
  }

  private void onCacheEvent(EngineEvent event) {
    if (event instanceof EngineEvent.BlockStored block) {
      setBlock(block.executorId(), block.nodeId(), block.partition(), block);
    } else if (event instanceof EngineEvent.BlockDropped block) {
      setBlock(block.executorId(), block.nodeId(), block.partition(), null);
      if (block.forRoom()) {
        change(block.nodeId(), CacheTally::refused);
      }
    } else if (event instanceof EngineEvent.Unpersisted node) {
      change(node.nodeId(), CacheTally::release);
      caches.remove(node.nodeId());
      executors.values().forEach(this::touch);
    } else if (event instanceof EngineEvent.NodeNamed node) {
      change(node.nodeId(), cache -> cache.name = node.name());
      nodeNames.put(node.nodeId(), node.name());
      if (nodeNames.size() > Views.MOST_OF_A_KIND) {
        nodeNames.remove(nodeNames.keySet().iterator().next());
      }
    }
  }

  private void setBlock(
      String executorId, int nodeId, int partition, EngineEvent.@Nullable BlockStored block) {
    ExecutorTally executor = executors.get(executorId);
    if (executor != null) {
      change(nodeId, cache -> cache.set(partition, touch(executor), block));
    }
  }

  private void change(int nodeId, Consumer<CacheTally> change) {
    CacheTally cache = caches.get(nodeId);
    if (cache != null) {
      change.accept(touch(cache));
    }
  }
}
