package io.spindle.sql.scope;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/**
 * The columns, such as a file's _metadata, that the scans below a relation give only when they are
 * named.
 */
public final class HiddenColumns {
  private final Relation relation;
  private final Environment environment;
  private final Map<Attribute, Scan> owners = new HashMap<>();
  private @Nullable List<Slot> slots;

  public HiddenColumns(Relation relation, Environment environment) {
    this.relation = relation;
    this.environment = environment;
  }

  /** What a call such as input_file_name() stands for, or null for any other. */
  public static @Nullable Term termFor(Term.Apply call) {
    String field =
        switch (call.function()) {
          case "input_file_name" -> "file_path";
          case "input_file_block_start" -> "file_block_start";
          case "input_file_block_length" -> "file_block_length";
          default -> null;
        };
    return field == null || !call.arguments().isEmpty()
        ? null
        : new Term.Name(List.of("_metadata", field), call.position());
  }

  @Nullable Match find(Term reference) {
    if (!(reference instanceof Term.Name name)
        || !Lists.any(name.path(), part -> part.startsWith("_"))) {
      return null;
    } else if (slots == null) {
      slots = collect();
    }
    return Match.find(reference, Slots.of(slots), environment);
  }

  private List<Slot> collect() {
    List<Slot> found = new ArrayList<>();
    Deque<Plan> pending = new ArrayDeque<>(List.of(relation.plan()));
    while (!pending.isEmpty()) {
      Plan plan = pending.pop();
      if (plan instanceof Scan scan && scan.table().hiddenColumn() != null) {
        found.add(slotOf(scan, requireNonNull(scan.table().hiddenColumn())));
      } else if (!(plan instanceof Aggregate
          || plan instanceof Union
          || plan instanceof Transform
          || plan instanceof Materialized)) {
        pending.addAll(plan.children());
      }
    }
    return found;
  }

  private Slot slotOf(Scan scan, StructField column) {
    int position = scan.columns().indexOf(scan.table().schema().length());
    Attribute attribute =
        position >= 0
            ? scan.output().get(position)
            : environment.ids().fresh(column.name(), column.dataType(), true);
    owners.put(attribute, scan);
    return Slot.of(attribute)
        .qualifiedBy(
            relation.columns().stream()
                .filter(slot -> scan.output().contains(slot.attribute()))
                .findFirst()
                .map(Slot::qualifier)
                .orElse(List.of()));
  }

  boolean isMissingFrom(Scan scan, Attribute attribute) {
    return scan.equals(owners.get(attribute)) && !scan.output().contains(attribute);
  }

  static Scan added(Scan scan, Attribute attribute) {
    return new Scan(
        scan.table(),
        Lists.concat(scan.columns(), List.of(scan.table().schema().length())),
        Lists.concat(scan.output(), List.of(attribute)));
  }
}
