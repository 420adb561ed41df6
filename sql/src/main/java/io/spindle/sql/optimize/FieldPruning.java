package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.function.collection.Fields;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.source.SomeFields;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Finds the fields of nested columns that a query uses, so that scans leave the others unread. */
final class FieldPruning {
  private final Map<Attribute, Use> uses = new HashMap<>();

  private FieldPruning() {}

  /** What is read of a struct, or of each struct in an array. */
  private static final class Use {
    final Map<Integer, Use> fields = new TreeMap<>();
    boolean whole;

    static Use ofWhole() {
      Use use = new Use();
      use.whole = true;
      return use;
    }

    void add(Use other) {
      whole |= other.whole;
      other.fields.forEach(
          (ordinal, use) -> fields.computeIfAbsent(ordinal, unused -> new Use()).add(use));
    }

    DataType narrow(DataType type) {
      if (!whole && type instanceof ArrayType array) {
        return new ArrayType(narrow(array.elementType()), array.containsNull());
      }
      if (whole || !(type instanceof StructType struct) || struct.isEmpty()) {
        return type;
      }
      // It takes some field to tell where the struct is null.
      Map<Integer, Use> kept = fields.isEmpty() ? Map.of(0, new Use()) : fields;
      return Types.struct(
          Lists.map(
              kept.entrySet(),
              field -> {
                StructField declared = struct.apply(field.getKey());
                return Types.field(
                    declared.name(),
                    field.getValue().narrow(declared.dataType()),
                    declared.nullable());
              }));
    }
  }

  static Plan apply(Plan plan) {
    if (!Plans.anyMatch(plan, FieldPruning::scansNestedColumns)) {
      return plan;
    }
    FieldPruning pruning = new FieldPruning();
    pruning.noteWhole(plan.output());
    return pruning.prune(plan);
  }

  private static boolean scansNestedColumns(Plan plan) {
    return plan instanceof Scan scan
        && scan.table().findsFieldsByName()
        && Lists.any(
            scan.output(),
            column ->
                Layout.of(column.type()) == Layout.STRUCT || column.type() instanceof ArrayType);
  }

  /** From the top down, since a column's uses all lie above the node that makes it. */
  private Plan prune(Plan plan) {
    if (plan instanceof Scan scan) {
      return scansNestedColumns(scan) ? narrow(scan) : scan;
    } else if (plan instanceof Project project) {
      for (int i = project.definitions().size() - 1; i >= 0; i--) {
        Definition definition = project.definitions().get(i);
        note(definition.expr(), useOf(definition.attribute()));
      }
    } else if (plan instanceof Explode explode) {
      note(explode.collection(), useOf(explode.element()));
    } else if (plan instanceof Union || plan instanceof Transform || plan instanceof Materialized) {
      plan.children().forEach(child -> noteWhole(child.output()));
    } else {
      noteWhole(plan instanceof Aggregate aggregate ? aggregate.keys() : List.of());
      noteWhole(plan.expressions());
    }
    return plan.mapChildren(this::prune);
  }

  private Scan narrow(Scan scan) {
    Map<Integer, DataType> narrowed = new HashMap<>();
    for (int i = 0; i < scan.output().size(); i++) {
      Attribute column = scan.output().get(i);
      DataType type = useOf(column).narrow(column.type());
      if (!type.equals(column.type())) {
        narrowed.put(scan.columns().get(i), type);
      }
    }
    return narrowed.isEmpty()
        ? scan
        : new Scan(new SomeFields(scan.table(), narrowed), scan.columns(), scan.output());
  }

  private Use useOf(Attribute column) {
    return uses.computeIfAbsent(column, unused -> new Use());
  }

  private void noteWhole(List<? extends Expr> exprs) {
    exprs.forEach(expr -> note(expr, Use.ofWhole()));
  }

  private void note(Expr expr, Use use) {
    if (expr instanceof Attribute column) {
      useOf(column).add(use);
    } else if (expr instanceof IsNull test) {
      note(test.child(), new Use());
    } else if (expr instanceof Call call && call.operation() instanceof Fields.Extract extract) {
      Use outer = new Use();
      outer.fields.put(extract.ordinal(), use);
      note(call.arguments().get(0), outer);
    } else {
      noteWhole(expr.children());
    }
  }
}
