package io.spindle.monitor.tally;

import static java.util.Objects.requireNonNull;

import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One SQL query, whose operators are planned as it runs. */
final class QueryTally implements Tally {
  private static final int MOST_OPERATORS = 500;

  private final Map<Integer, Counted> operators = new LinkedHashMap<>();
  private final EngineEvent.OperatorPlanned first;

  private static final class Counted {
    final EngineEvent.OperatorPlanned planned;
    @Nullable String details;
    long rows;
    long nanos;

    Counted(EngineEvent.OperatorPlanned planned) {
      this.planned = planned;
    }
  }

  QueryTally(EngineEvent.OperatorPlanned first) {
    this.first = first;
  }

  int id() {
    return first.query().id();
  }

  Set<Integer> nodeIds() {
    return operators.keySet();
  }

  /** Returns false if there is no room for it. */
  boolean add(EngineEvent.OperatorPlanned operator) {
    return operators.size() < MOST_OPERATORS
        && operators.put(operator.nodeId(), new Counted(operator)) == null;
  }

  void count(int nodeId, long rows, long nanos) {
    Counted operator = requireNonNull(operators.get(nodeId));
    operator.rows += rows;
    operator.nanos += nanos;
  }

  @Override
  public void publish(Views views) {
    List<View.Operator> all = new ArrayList<>();
    for (Counted operator : operators.values()) {
      if (operator.details == null) {
        operator.details = operator.planned.details().get();
      }
      all.add(
          new View.Operator(
              operator.planned.nodeId(),
              operator.planned.name(),
              operator.details,
              operator.planned.inputs(),
              operator.rows,
              operator.nanos / 1_000_000));
    }
    views.put(new View.Query(id(), first.query().name(), first.query().time(), all));
  }
}
