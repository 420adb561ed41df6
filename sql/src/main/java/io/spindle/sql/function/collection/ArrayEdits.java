package io.spindle.sql.function.collection;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY;
import static io.spindle.sql.function.bind.TypeClass.ARRAY;
import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Functions that build arrays by position. */
public final class ArrayEdits {
  private static final int LONGEST = Integer.MAX_VALUE - 15;

  private ArrayEdits() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "array_append" ->
          a -> a.call("array_insert", a.count(2).get(0), Literal.ofLong(-1, INT), a.get(1));
      case "array_prepend" ->
          a -> a.call("array_insert", a.count(2).get(0), Literal.ofLong(1, INT), a.get(1));
      case "array_insert" ->
          takes(ARRAY, INT, ANY)
              .returns(a -> ArraySets.withElement(a, 2).asNullable())
              .seesNulls()
              .nullableIf(a -> a.get(0).nullable() || a.get(1).nullable())
              .mayFail()
              .rows(
                  in ->
                      in.isNull(0) || in.isNull(1)
                          ? null
                          : insert(in.elements(0), in.integer(1), in.cell(2)));
      case "array_compact" ->
          takes(ARRAY)
              .returns(a -> new ArrayType(Layout.elementOf(a.type(0)), false))
              .vectors(
                  site -> arguments -> ElementKernels.withoutNulls((ArrayVector) arguments[0]));
      case "array_repeat" ->
          takes(ANY, INT)
              .returns(a -> new ArrayType(a.type(0), a.get(0).nullable()))
              .seesNulls()
              .nullableIf(a -> a.get(1).nullable())
              .rows(
                  in ->
                      in.isNull(1)
                          ? null
                          : Collections.nCopies(Math.max(0, in.integer(1)), in.cell(0)));
      case "reverse array" ->
          takes(ARRAY)
              .rows(
                  in -> {
                    List<Cell> elements = in.elements(0);
                    Collections.reverse(elements);
                    return elements;
                  });
      case "slice" ->
          takes(ARRAY, INT, INT)
              .mayFail()
              .rows(in -> slice(in.elements(0), in.integer(1), in.integer(2)));
      case "flatten" ->
          takes(ARRAY)
              .nullableIf(a -> a.anyNullable() || ArraySets.hasNulls(a, 0))
              .returns(
                  a -> {
                    if (!(Layout.elementOf(a.type(0)) instanceof ArrayType inner)) {
                      throw a.unexpected(0, "an array of arrays");
                    }
                    return inner;
                  })
              .rows(
                  in ->
                      ArraySets.anyNull(in.elements(0))
                          ? null
                          : in.elements(0).stream()
                              .flatMap(inner -> inner.elements().stream())
                              .toList());
      case "arrays_zip" ->
          takes(ARRAY)
              .optional(1)
              .repeats()
              .returns(ArrayEdits::zippedType)
              .rows(in -> zip(in.cells(0).stream().map(Cell::elements).toList()));
      case "array_join" ->
          takes(new ArrayType(STRING, true), STRING, STRING)
              .optional(1)
              .returns(STRING)
              .rows(ArrayEdits::join);
      case "sequence" ->
          takes(ANY, ANY, ANY)
              .optional(1)
              .returns(Sequences::typeOf)
              .mayFail()
              .rows(Sequences::compute);
      default -> null;
    };
  }

  private static Object join(Cursor in) {
    boolean begun = false;
    for (Cell element : in.elements(0)) {
      if (!element.isNull() || in.size() > 2) {
        Cell part = element.isNull() ? in.cell(2) : element;
        BytesVector texts = part.vector().asBytes();
        in.copy(1, in.from(1), begun ? in.to(1) : in.from(1));
        in.out().write(texts.data(), texts.starts()[part.row()], texts.lengthAt(part.row()));
        begun = true;
      }
    }
    return in.written();
  }

  static int checkedLength(long length) {
    if (length < 0 || length > LONGEST) {
      throw SqlErrors.runtime(
          "COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER",
          "An array can have at most %d elements. Use range for more.",
          LONGEST);
    }
    return (int) length;
  }

  private static List<@Nullable Cell> insert(List<Cell> elements, int position, Cell value) {
    if (position == 0) {
      throw SqlErrors.runtime(
          "INVALID_INDEX_OF_ZERO",
          "Positions count from 1, or back from -1; there is no position 0.");
    }
    List<@Nullable Cell> result = new ArrayList<>(elements);
    int gap = Math.max(0, checkedLength(Math.abs((long) position)) - 1 - result.size());
    result.addAll(position > 0 ? result.size() : 0, Arrays.asList(new Cell[gap]));
    result.add(position > 0 ? position - 1 : result.size() + position + 1, value);
    return result;
  }

  private static List<Cell> slice(List<Cell> elements, int start, int length) {
    if (start == 0) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.START", "A slice starts from 1, or back from -1, but not at 0.");
    } else if (length < 0) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.LENGTH",
          "A slice's length cannot be negative, but it is %d.",
          length);
    }
    int from = start > 0 ? start - 1 : elements.size() + start;
    return from < 0 || from >= elements.size()
        ? List.of()
        : elements.subList(from, from + Math.min(length, elements.size() - from));
  }

  private static DataType zippedType(Arguments a) {
    StructField[] fields = new StructField[a.size()];
    Arrays.setAll(
        fields,
        i ->
            Types.field(
                a.get(i) instanceof Attribute column ? column.name() : String.valueOf(i),
                Layout.elementOf(a.type(i)),
                true));
    return new ArrayType(new StructType(fields), false);
  }

  private static List<?> zip(List<List<Cell>> arrays) {
    return IntStream.range(0, arrays.stream().mapToInt(List::size).max().orElse(0))
        .mapToObj(
            i -> arrays.stream().map(array -> i < array.size() ? array.get(i) : null).toList())
        .toList();
  }
}
