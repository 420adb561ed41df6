package io.spindle.sql.session;

import io.spindle.sql.analyze.Steps;
import io.spindle.sql.scope.ColumnOf;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Arrangement;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.Types;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;

/** Exchanges rows and columns, on the driver. */
public final class Transposition {
  private static final int MOST_ROWS = 500;

  private Transposition() {}

  /**
   * @param index whose values name the new columns
   */
  public static Relation of(Session session, Relation relation, Term index) {
    Steps steps = session.steps();
    List<Slot> others = steps.drop(relation, steps.meant(relation, List.of(index))).columns();
    DataType type = others.isEmpty() ? Types.STRING : others.get(0).type();
    for (Slot slot : others) {
      type = Coercion.withoutText(type, slot.type(), steps.environment().semantics());
      if (type == null) {
        throw AnalysisException.raise(
            "TRANSPOSE_NO_LEAST_COMMON_TYPE",
            "The columns other than the index need a common type. Cast them to one.");
      }
    }
    DataType common = type;
    List<Term> items =
        Lists.concat(
            List.of(new Term.Convert(index, Types.STRING, false)),
            Lists.map(
                others, slot -> new Term.Convert(new ColumnOf(relation, slot), common, false)));
    Relation sorted =
        steps.arrange(
            steps.filter(relation, Term.Apply.of("isnotnull", index)),
            new Arrangement(List.of(), List.of(Term.Order.of(index)), true));
    List<Row> rows =
        Actions.collect(
            session,
            steps.limit(steps.select(sorted, items), null, Term.Constant.of(MOST_ROWS + 1)));
    if (rows.size() > MOST_ROWS) {
      throw AnalysisException.raise(
          "TRANSPOSE_EXCEED_ROW_LIMIT",
          "At most " + MOST_ROWS + " rows can become columns. Use unpivot and pivot.");
    }
    return session.local(
        Types.struct(
            Lists.concat(
                List.of(Types.field("key", Types.STRING, false)),
                Lists.map(rows, row -> Types.field(row.getString(0), common, true)))),
        IntStream.range(0, others.size())
            .mapToObj(
                i ->
                    RowFactory.create(
                        Lists.<Object>concat(
                                List.of(others.get(i).name()),
                                Lists.map(rows, row -> row.<Object>getAs(i + 1)))
                            .toArray()))
            .toList());
  }
}
