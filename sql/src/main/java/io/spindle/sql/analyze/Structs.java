package io.spindle.sql.analyze;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.function.collection.Fields;
import io.spindle.sql.plan.Let;
import io.spindle.sql.scope.ColumnOf;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.syntax.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Builds structs, whose fields are named after what was written. */
final class Structs {
  private Structs() {}

  static Expr of(List<Term> fields, Resolver resolver) {
    List<Expr> values = resolver.resolveAll(fields);
    List<String> names = new ArrayList<>();
    for (Term field : fields) {
      boolean hasName =
          field instanceof Term.Alias
              || field instanceof Term.Name
              || field instanceof ColumnOf
              || field instanceof Selection.Exactly;
      String key =
          field instanceof Term.Extract extract ? Term.Constant.textOf(extract.key()) : null;
      names.add(hasName ? resolver.nameOf(field) : key != null ? key : "col" + (names.size() + 1));
    }
    return Fields.struct(names, values);
  }

  /**
   * A type with the field names of another of its shape, since set operations match fields by
   * position.
   */
  static DataType namedLike(DataType model, DataType type) {
    if (model instanceof ArrayType modelArray && type instanceof ArrayType array) {
      return new ArrayType(
          namedLike(modelArray.elementType(), array.elementType()), array.containsNull());
    } else if (model instanceof StructType names
        && type instanceof StructType struct
        && names.size() == struct.size()) {
      StructField[] fields = new StructField[struct.size()];
      Arrays.setAll(
          fields,
          i ->
              struct
                  .apply(i)
                  .copy(
                      names.apply(i).name(),
                      namedLike(names.apply(i).dataType(), struct.apply(i).dataType()),
                      struct.apply(i).nullable(),
                      struct.apply(i).metadata()));
      return new StructType(fields);
    }
    return type;
  }

  /**
   * The struct with the field at the path set, or dropped if there is no value. Null stays null.
   */
  static Expr update(
      Expr struct, List<String> path, @Nullable Expr value, Environment environment) {
    return Let.sharing(List.of(struct), rebuilt(struct, path, value, environment));
  }

  private static Expr rebuilt(
      Expr struct, List<String> path, @Nullable Expr value, Environment environment) {
    if (!(struct.type() instanceof StructType type)) {
      throw AnalysisException.raise(
          "DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
          "Only a struct has fields to change, and this is " + struct.type().sql() + ".");
    }
    String target = path.get(0);
    Expr replacement =
        path.size() == 1
            ? value
            : rebuilt(
                Fields.get(struct, target, environment.caseSensitive(), environment.semantics()),
                path.subList(1, path.size()),
                value,
                environment);
    // Inside the result the struct is known not to be null, so its fields keep their own
    // nullability.
    Expr present =
        struct.nullable() ? new Call(new Present(), List.of(struct), type, false) : struct;
    List<String> names = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    boolean found = false;
    for (int i = 0; i < type.size(); i++) {
      boolean isTarget = environment.sameName(type.apply(i).name(), target);
      found |= isTarget;
      Expr field = isTarget ? replacement : Fields.at(present, i);
      if (field != null) {
        names.add(isTarget ? target : type.apply(i).name());
        values.add(field);
      }
    }
    if (!found && replacement != null) {
      names.add(target);
      values.add(replacement);
    } else if (values.isEmpty()) {
      throw AnalysisException.raise(
          "DATATYPE_MISMATCH.CANNOT_DROP_ALL_FIELDS", "A struct must keep at least one field.");
    }
    Expr updated = Fields.struct(names, values);
    return struct.nullable()
        ? Case.of(new IsNull(struct), Literal.ofNull(updated.type()), updated)
        : updated;
  }

  /** Its argument, which is evaluated only where it is not null. */
  private record Present() implements Operation {
    @Override
    public String name() {
      return "present";
    }

    @Override
    public boolean canFail(Call call) {
      return false;
    }

    @Override
    public Evaluator compile(Call call, Compiler compiler) {
      return compiler.compile(call.arguments().get(0));
    }
  }
}
