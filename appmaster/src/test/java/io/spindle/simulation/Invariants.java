package io.spindle.simulation;

import io.spindle.backend.Accumulators;
import io.spindle.event.EngineEvent;
import io.spindle.protocol.Answer;
import io.spindle.protocol.Question;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks everything that the scheduler says, as it says it. */
final class Invariants {
  private final History history;
  private final Map<String, Integer> freeSlots = new HashMap<>();
  private final Set<String> draining = new HashSet<>();
  private final Set<Long> running = new HashSet<>();
  private final Set<Integer> runningStages = new HashSet<>();
  private final Map<Integer, Integer> stageOfCode = new HashMap<>();
  private final Map<Long, Launched> launched = new HashMap<>();
  private final Map<String, Map<Long, Long>> commitQuestions = new HashMap<>();
  private final Set<Long> committers = new HashSet<>();

  private record Launched(String executorId, int stageId, int partition) {}

  Invariants(History history) {
    this.history = history;
  }

  void on(EngineEvent event) {
    if (event instanceof EngineEvent.ExecutorAdded added) {
      check(
          freeSlots.put(added.executorId(), added.cores()) == null,
          "An executor came twice",
          event);
    } else if (event instanceof EngineEvent.ExecutorRemoved removed) {
      check(freeSlots.remove(removed.executorId()) != null, "An executor went twice", event);
      launched.values().removeIf(task -> task.executorId().equals(removed.executorId()));
      committers.retainAll(launched.keySet());
    } else if (event instanceof EngineEvent.TaskStarted started) {
      history.starts.add(started.task());
      check(running.add(started.task().identity().taskId()), "A task started twice", event);
      check(
          freeSlots.merge(started.task().executorId(), -1, Integer::sum) >= 0,
          "Slots are oversubscribed",
          event);
    } else if (event instanceof EngineEvent.TaskEnded ended) {
      history.ends.add(ended);
      check(
          running.remove(ended.task().identity().taskId()),
          "A task ended that was not running",
          event);
      freeSlots.merge(ended.task().executorId(), 1, Integer::sum);
    } else if (event instanceof EngineEvent.StageStarted started) {
      history.attempts.add(started.stage());
      check(runningStages.add(started.stage().stageId()), "A stage has two attempts", event);
    } else if (event instanceof EngineEvent.StageEnded ended) {
      check(
          runningStages.remove(ended.stage().stageId()),
          "A stage ended that was not running",
          event);
    }
  }

  Accumulators.Update offered(Object update) {
    check(history.merged.add((String) update), "An accumulator update was merged twice", update);
    history.unconfirmed.add(update);
    return new Accumulators.Update() {
      @Override
      public void confirm() {
        check(history.unconfirmed.remove(update), "An update was decided twice", update);
      }

      @Override
      public void retract() {
        confirm();
        history.merged.remove(update);
      }
    };
  }

  void draining(String executorId) {
    draining.add(executorId);
  }

  void received(String executorId, ToDriver message) {
    if (message instanceof ToDriver.TaskEnded ended) {
      launched.remove(ended.taskId());
      committers.remove(ended.taskId());
    } else if (message instanceof ToDriver.Ask ask
        && ask.question() instanceof Question.MayCommit commit) {
      commitQuestions
          .computeIfAbsent(executorId, id -> new HashMap<>())
          .put(ask.questionId(), commit.taskId());
    }
  }

  void sent(String executorId, ToExecutor message) {
    if (message instanceof ToExecutor.StageCode code) {
      stageOfCode.put(code.codeId(), code.stageId());
    } else if (message instanceof ToExecutor.Launch launch) {
      check(
          freeSlots.containsKey(executorId) && !draining.contains(executorId),
          "Tasks went to an executor that is leaving",
          executorId);
      launch
          .tasks()
          .forEach(
              task ->
                  launched.put(
                      task.taskId(),
                      new Launched(executorId, stageOfCode.get(task.codeId()), task.partition())));
    } else if (message instanceof ToExecutor.Reply reply && reply.answer() instanceof Answer.Yes) {
      Optional.ofNullable(
              commitQuestions.getOrDefault(executorId, Map.of()).get(reply.questionId()))
          .ifPresent(this::mayCommit);
    }
  }

  private void mayCommit(long taskId) {
    Launched task = launched.get(taskId);
    for (long otherId : committers) {
      Launched other = launched.get(otherId);
      check(
          other.stageId() != task.stageId() || other.partition() != task.partition(),
          "Two tasks may commit one partition",
          task);
    }
    committers.add(taskId);
  }

  /** Whether every task and stage that started has ended. */
  boolean isIdle() {
    return launched.isEmpty()
        && running.isEmpty()
        && runningStages.isEmpty()
        && history.unconfirmed.isEmpty();
  }

  private static void check(boolean holds, String violation, Object subject) {
    if (!holds) {
      throw new AssertionError(violation + ": " + subject);
    }
  }
}
