package io.spindle.sql.analyze;

import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Input;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.source.LocalTable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where in a statement a query stands.
 *
 * @param tables the common table expressions in sight, by key
 * @param outer resolves the columns of the enclosing query, if this is a subquery
 */
record Context(Environment environment, Map<String, Relation> tables, @Nullable Resolver outer) {
  static Context of(Environment environment) {
    return new Context(environment, Map.of(), null);
  }

  Context inside(Resolver enclosing) {
    return new Context(environment, tables, enclosing);
  }

  AttributeIds ids() {
    return environment.ids();
  }

  /** A resolver for a clause that reads rows and computes nothing across them. */
  Resolver resolver(Input input, String clause) {
    return new Resolver(this, input, clause, null);
  }

  Relation oneRow() {
    return Relation.of(LocalTable.oneRow(), ids());
  }

  /** A resolver for a clause without rows. */
  Resolver resolver(String clause) {
    return resolver(new Input(oneRow(), environment, false), clause);
  }
}
