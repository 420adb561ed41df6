package io.spindle.sql.function;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.type.Semantics;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What Spark calls a result column that is a function call. Most are named as written, with their
 * defaults filled in.
 */
final class ColumnNames {
  private ColumnNames() {}

  static String of(String written, List<String> given) {
    String name = written.toLowerCase(Locale.ROOT);
    List<String> arguments = new ArrayList<>(given);
    if (Scalars.ALL.find(name) instanceof Builtin builtin) {
      Semantics any = new Semantics(Semantics.Mode.ANSI, ZoneOffset.UTC);
      builtin
          .defaultsAfter(given.size())
          .forEach(value -> arguments.add(Literals.name((Literal) value, any)));
    }
    return name + "(" + String.join(", ", arguments) + ")";
  }
}
