package io.spindle.sql.function.text;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.VarcharType;
import org.jspecify.annotations.Nullable;

/** Brings strings, at any depth of a value, to the lengths of their CHAR and VARCHAR types. */
public final class Lengths {
  /** The name of the column that is written; null when reading, where nothing is cut or refused. */
  private final @Nullable String column;

  private Lengths(@Nullable String column) {
    this.column = column;
  }

  /** Each takes a value and its declared type as JSON. The one for writing also takes a name. */
  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "pad chars" -> takes(ANY, STRING).vectors(site -> new Lengths(null).kernel(site));
      case "fit chars" ->
          takes(ANY, STRING, STRING)
              .mayFail()
              .vectors(site -> new Lengths(String.valueOf(site.constant(2))).kernel(site));
      default -> null;
    };
  }

  public static boolean isLimited(DataType type) {
    return Types.contains(type, part -> part instanceof CharType || part instanceof VarcharType);
  }

  private Builtin.VectorKernel kernel(CallSite site) {
    DataType declared = DataType.fromJson(String.valueOf(site.constant(1)));
    return arguments -> fit(arguments[0], declared, null);
  }

  /**
   * @param absent the rows that are inside a null, and so may hold anything
   */
  private Vector fit(Vector values, DataType type, boolean @Nullable [] absent) {
    if (!isLimited(type)) {
      return values;
    }
    int size = values.size();
    boolean[] skipped = Nulls.union(absent, values.nulls(), size);
    if (values instanceof StructVector structs) {
      List<DataType> types = Types.parts(type);
      Vector[] fields = new Vector[structs.width()];
      Arrays.setAll(fields, i -> fit(structs.field(i), types.get(i), skipped));
      return new StructVector(size, fields, values.nulls());
    } else if (values instanceof ArrayVector ranges) {
      ArrayVector arrays = ranges.compact();
      Vector elements =
          fit(
              arrays.elements(),
              Layout.elementOf(type),
              Nulls.gather(skipped, Values.rowsOfElements(arrays)));
      return new ArrayVector(size, elements, arrays.starts(), arrays.ends(), values.nulls());
    }
    BytesVector strings = values.asBytes();
    BytesBuilder fitted = new BytesBuilder(size);
    for (int row = 0; row < size; row++) {
      if (skipped != null && skipped[row]) {
        fitted.addNull();
      } else {
        add(strings.data(), strings.starts()[row], strings.ends()[row], type, fitted);
      }
    }
    return fitted.build();
  }

  private void add(byte[] text, int from, int end, DataType type, BytesBuilder out) {
    int room = type instanceof CharType fixed ? fixed.length() : ((VarcharType) type).length();
    for (int at = from; at < end; at++) {
      room -= (text[at] & 0xC0) == 0x80 ? 0 : 1;
    }
    int to = end;
    for (; room < 0 && column != null; room++) {
      if (text[--to] != ' ') {
        throw SqlErrors.runtime(
            "EXCEED_LIMIT_LENGTH",
            "A value is too long for %s in the column `%s`. Shorten it, or widen the column.",
            type.sql(),
            column);
      }
    }
    out.value().write(text, from, to - from);
    for (; room > 0 && type instanceof CharType; room--) {
      out.value().writeByte(' ');
    }
    out.endValue();
  }
}
