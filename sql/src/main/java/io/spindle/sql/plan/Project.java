package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.support.Lists;
import java.util.List;

/**
 * Computes new columns and chooses which to keep.
 *
 * @param definitions each may use the child's columns and the definitions before it
 * @param output any of the child's and the defined attributes. Of a chain of projections only the
 *     last one's output is read, so the others' may be lazy lists.
 */
public record Project(Plan child, List<Definition> definitions, List<Attribute> output)
    implements UnaryPlan {
  /** The child's columns followed by new ones. */
  public static Plan extend(Plan child, List<Definition> definitions) {
    return definitions.isEmpty()
        ? child
        : new Project(
            child,
            definitions,
            Lists.concat(child.output(), Lists.map(definitions, Definition::attribute)));
  }

  /** Some of the child's columns; the child itself if that is what it gives. */
  public static Plan keep(Plan child, List<Attribute> output) {
    return child.output().equals(output) ? child : new Project(child, List.of(), output);
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Project(
        rewriter.child(child),
        Lists.map(
            definitions,
            each ->
                new Definition(rewriter.attribute(each.attribute()), rewriter.expr(each.expr()))),
        rewriter.attributes(output));
  }
}
