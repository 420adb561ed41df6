package io.spindle.sql.execute;

import io.spindle.application.Application;
import io.spindle.application.LocalProperties;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.sql.operator.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the application's monitor of one query's operators, as they are planned. */
final class QueryReport {
  private final Application application;
  private EngineEvent.@Nullable Query query;

  QueryReport(Application application) {
    this.application = application;
  }

  void planned(OperatorNode node, Operator operator) {
    if (query == null) {
      LocalProperties properties = application.properties();
      query =
          new EngineEvent.Query(
              application.nextQueryId(),
              Objects.requireNonNullElseGet(
                  properties.get(LocalProperties.DESCRIPTION), properties::callSite),
              System.currentTimeMillis());
    }
    List<Integer> inputs = new ArrayList<>();
    // An RDD behind a scan may have any lineage, and is no part of the plan.
    if (!(operator instanceof SourceOperator source && source.name().equals(Stages.SCAN))) {
      addInputs(node, inputs);
    }
    application.report(
        new EngineEvent.OperatorPlanned(
            query,
            node.id(),
            OperatorText.nameOf(operator),
            () -> OperatorText.detailsOf(operator),
            inputs));
  }

  private static void addInputs(Node<?> node, List<Integer> inputs) {
    for (Dependency edge : node.dependencies()) {
      if (edge.parent() instanceof OperatorNode input) {
        inputs.add(input.id());
      } else {
        addInputs(edge.parent(), inputs);
      }
    }
  }
}
