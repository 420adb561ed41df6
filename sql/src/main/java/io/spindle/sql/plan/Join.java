package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The left columns and then the right ones, as far as the type has them.
 *
 * @param mark the extra column of a {@link JoinType#MARK} join
 */
public record Join(Plan left, Plan right, JoinType type, Expr condition, @Nullable Attribute mark)
    implements Plan {
  public Join(Plan left, Plan right, JoinType type, Expr condition) {
    this(left, right, type, condition, null);
  }

  public Join with(Plan newLeft, Plan newRight, Expr newCondition) {
    return new Join(newLeft, newRight, type, newCondition, mark);
  }

  @Override
  public List<Attribute> output() {
    List<Attribute> output =
        Lists.map(
            left.output(), column -> column.withNullable(column.nullable() || type.keepsRight()));
    if (mark != null) {
      output.add(mark);
    } else if (type.hasRightColumns()) {
      right
          .output()
          .forEach(
              column -> output.add(column.withNullable(column.nullable() || type.keepsLeft())));
    }
    return output;
  }

  @Override
  public List<Plan> children() {
    return List.of(left, right);
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Join(
        rewriter.child(left),
        rewriter.child(right),
        type,
        rewriter.expr(condition),
        mark == null ? null : rewriter.attribute(mark));
  }
}
