package io.spindle.sql.eval;

import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Or;
import io.spindle.sql.plan.Let;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** IN with a list: a hash lookup if its options are constants. */
final class Membership {
  private Membership() {}

  static Evaluator compile(InList in, Compiler compiler) {
    if (in.options().isEmpty() || !in.options().stream().allMatch(Literal.class::isInstance)) {
      Expr anyEqual =
          Or.of(Lists.map(in.options(), option -> Comparison.equal(in.value(), option)));
      return compiler.compile(Let.sharing(List.of(in.value()), anyEqual));
    }
    DataType type = in.value().type();
    VectorBuilder options = VectorBuilder.of(type, in.options().size());
    boolean hasNull = false;
    for (Expr option : in.options()) {
      options.addAll(((Literal) option).value());
      hasNull |= option.nullable();
    }
    KeyTable table = new KeyTable(List.of(type), options.size());
    table.add(Batch.of(options.size(), Equality.normalize(options.build(), type)));
    Evaluator found =
        new RowTest(compiler.compile(in.value())) {
          @Override
          int test(Vector[] operands, int[] rows) {
            int[] ids = table.find(Batch.of(rows.length, Equality.normalize(operands[0], type)));
            int kept = 0;
            for (int row = 0; row < rows.length; row++) {
              rows[kept] = row;
              kept += ~ids[row] >>> 31;
            }
            return kept;
          }
        };
    return hasNull
        ? Logic.or(new Evaluator[] {found, compiler.compile(Literal.ofNull(DataTypes.BooleanType))})
        : found;
  }
}
