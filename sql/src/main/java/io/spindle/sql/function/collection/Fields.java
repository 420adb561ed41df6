package io.spindle.sql.function.collection;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Builds structs, and reaches into them. */
public final class Fields {
  private Fields() {}

  public static Expr struct(List<String> names, List<Expr> values) {
    StructField[] fields = new StructField[names.size()];
    Arrays.setAll(
        fields, i -> Types.field(names.get(i), values.get(i).type(), values.get(i).nullable()));
    return new Call(new Construct(), List.copyOf(values), new StructType(fields), false);
  }

  /**
   * What {@code value.name} means: a struct's field, that field of each struct in an array, or a
   * map's value.
   */
  public static Expr get(Expr value, String name, boolean caseSensitive, Semantics semantics) {
    if (value.type() instanceof MapType) {
      return Lookup.inMap(value, Literal.ofString(name), semantics);
    }
    if (!((value.type() instanceof ArrayType array ? array.elementType() : value.type())
        instanceof StructType struct)) {
      throw SqlErrors.analysis(
          "INVALID_EXTRACT_BASE_FIELD_TYPE",
          "Cannot take %s from a value of %s. Only structs, arrays of structs and maps have named parts.",
          name,
          value.type().sql());
    }
    int[] matches =
        IntStream.range(0, struct.length())
            .filter(
                i ->
                    caseSensitive
                        ? struct.apply(i).name().equals(name)
                        : struct.apply(i).name().equalsIgnoreCase(name))
            .toArray();
    if (matches.length == 0) {
      throw SqlErrors.analysis(
          "FIELD_NOT_FOUND",
          "There is no field named %s. The fields are: %s.",
          name,
          String.join(", ", struct.fieldNames()));
    } else if (matches.length > 1) {
      throw SqlErrors.analysis(
          "AMBIGUOUS_REFERENCE_TO_FIELDS",
          "%d fields are named %s. Rename them with a cast.",
          matches.length,
          name);
    }
    return at(value, matches[0]);
  }

  /** A field of a struct, or of each struct in an array, or of each entry in a map. */
  public static Expr at(Expr value, int ordinal) {
    if (value.type() instanceof StructType struct) {
      return new Call(
          new Extract(ordinal),
          List.of(value),
          struct.apply(ordinal).dataType(),
          value.nullable() || struct.apply(ordinal).nullable());
    }
    StructField field = ((StructType) Layout.elementOf(value.type())).apply(ordinal);
    boolean hasNulls =
        field.nullable() || (value.type() instanceof ArrayType array && array.containsNull());
    return new Call(
        new Extract(ordinal),
        List.of(value),
        new ArrayType(field.dataType(), hasNulls),
        value.nullable());
  }

  /** Makes a struct of its arguments. */
  public record Construct() implements Operation {
    @Override
    public String name() {
      return "struct";
    }

    @Override
    public Evaluator compile(Call call, Compiler compiler) {
      Evaluator[] fields = compiler.compileAll(call.arguments());
      return batch -> new StructVector(batch.size(), Evaluator.evaluateAll(fields, batch), null);
    }

    @Override
    public boolean canFail(Call call) {
      return false;
    }
  }

  /** See {@link Fields#at}. */
  public record Extract(int ordinal) implements Operation {
    @Override
    public String name() {
      return "field" + ordinal;
    }

    @Override
    public Evaluator compile(Call call, Compiler compiler) {
      Evaluator input = compiler.compile(call.arguments().get(0));
      return batch -> {
        Vector value = input.evaluate(batch);
        return value instanceof ArrayVector arrays
            ? arrays.withElements(((StructVector) arrays.elements()).extract(ordinal))
            : ((StructVector) value).extract(ordinal);
      };
    }

    @Override
    public boolean propagatesNull() {
      return true;
    }

    @Override
    public boolean canFail(Call call) {
      return false;
    }
  }
}
