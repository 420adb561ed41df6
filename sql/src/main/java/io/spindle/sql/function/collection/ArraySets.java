package io.spindle.sql.function.collection;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.function.bind.TypeClass.ANY;
import static io.spindle.sql.function.bind.TypeClass.ARRAY;
import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Builtin;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Nulls;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NullType;
import org.jspecify.annotations.Nullable;

/** Functions that compare the elements of arrays. */
public final class ArraySets {
  private ArraySets() {}

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "array_contains" ->
          takes(ARRAY, ANY)
              .checks(ArraySets::searched)
              .returns(BOOLEAN)
              .nullableIf(a -> a.anyNullable() || hasNulls(a, 0))
              .vectors(site -> arguments -> ElementKernels.contains(arguments, elementOf(site)));
      case "array_position" ->
          takes(ARRAY, ANY)
              .checks(ArraySets::searched)
              .returns(LONG)
              .vectors(
                  site ->
                      arguments ->
                          FixedVector.of(
                                  ElementKernels.positions(
                                      (ArrayVector) arguments[0], arguments[1], elementOf(site)))
                              .withNulls(Nulls.union(arguments, arguments[0].size())));
      case "array_remove" ->
          takes(ARRAY, ANY)
              .returns(a -> withElement(a, 1))
              .rows(
                  in -> in.elements(0).stream().filter(Predicate.not(in.cell(1)::equals)).toList());
      case "array_distinct" ->
          takes(ARRAY)
              .returns(ArraySets::comparable)
              .vectors(
                  site ->
                      arguments ->
                          ElementKernels.distinct((ArrayVector) arguments[0], elementOf(site)));
      case "array_union" -> combination(Set::addAll);
      case "array_intersect" -> combination(Set::retainAll);
      case "array_except" -> combination(Set::removeAll);
      case "arrays_overlap" ->
          takes(ARRAY, ARRAY)
              .checks(ArraySets::commonArray)
              .returns(BOOLEAN)
              .nullableIf(a -> a.anyNullable() || hasNulls(a, 0) || hasNulls(a, 1))
              .rows(in -> overlap(in.elements(0), in.elements(1)));
      case "array_min" -> extreme(-1);
      case "array_max" -> extreme(1);
      case "sort_array" ->
          takes(ARRAY, BOOLEAN)
              .defaults(true)
              .returns(ArraySets::comparable)
              .vectors(
                  site ->
                      arguments ->
                          ElementKernels.sorted(
                                  (ArrayVector) arguments[0],
                                  elementOf(site),
                                  true,
                                  row -> arguments[1].asFixed().get(row) != 0)
                              .withNulls(Nulls.union(arguments, arguments[0].size())));
      case "sort with nulls last" ->
          takes(ARRAY)
              .returns(ArraySets::comparable)
              .vectors(
                  site ->
                      arguments ->
                          ElementKernels.sorted(
                              (ArrayVector) arguments[0], elementOf(site), false, row -> true));
      default -> null;
    };
  }

  private static DataType elementOf(CallSite site) {
    return Layout.elementOf(site.type(0));
  }

  private static Builtin extreme(int sign) {
    return takes(ARRAY)
        .nullable()
        .returns(a -> Layout.elementOf(comparable(a)))
        .vectors(
            site ->
                arguments ->
                    ElementKernels.extreme((ArrayVector) arguments[0], elementOf(site), sign));
  }

  static boolean hasNulls(Arguments a, int index) {
    return ((ArrayType) a.type(index)).containsNull();
  }

  static boolean anyNull(List<Cell> cells) {
    return cells.stream().anyMatch(Cell::isNull);
  }

  private static DataType comparable(Arguments a) {
    a.requireOrderable(a.type(0));
    return a.type(0);
  }

  private static void searched(Arguments a) {
    if (a.type(1) instanceof NullType) {
      throw a.mismatch("NULL_TYPE", "a bare NULL cannot be searched for. Use exists with IS NULL.");
    }
    a.requireOrderable(withElement(a, 1));
  }

  /** Brings the array's elements and another argument to one type, and gives the array's. */
  static ArrayType withElement(Arguments a, int index) {
    DataType element = Layout.elementOf(a.type(0));
    // Only a search follows ANSI's widening: an array that is edited must keep one of the two
    // types.
    boolean searches = a.name().equals("array_contains");
    DataType common =
        Coercion.withoutText(
            element,
            a.type(index),
            searches ? a.session() : a.session().with(Semantics.Mode.LEGACY));
    if (common == null
        || (!searches
            && (convertsDecimal(element, common) || convertsDecimal(a.type(index), common)))) {
      throw a.mismatch(
          "ARRAY_FUNCTION_DIFF_TYPES", "the value must have the type of the array's elements.");
    }
    a.castTo(index, common);
    return (ArrayType) a.castTo(0, new ArrayType(common, hasNulls(a, 0))).type();
  }

  private static boolean convertsDecimal(DataType from, DataType to) {
    return from instanceof DecimalType && !from.equals(to);
  }

  /** Equal values must be one value in a set, and zero has two. */
  private static List<Object> withPlainZeros(Set<Cell> elements) {
    return Lists.map(
        elements,
        cell ->
            Types.isFloating(cell.type()) && cell.value() instanceof Double number
                ? number + 0.0
                : cell);
  }

  private static DataType commonArray(Arguments a) {
    if (Coercion.withoutText(a.type(0), a.type(1), a.session()) == null) {
      throw a.mismatch("BINARY_ARRAY_DIFF_TYPES", "the arrays' elements must have one type.");
    }
    a.unify();
    return comparable(a);
  }

  private static Builtin combination(BiConsumer<Set<Cell>, Set<Cell>> change) {
    return takes(ARRAY, ARRAY)
        .returns(ArraySets::commonArray)
        .rows(
            in -> {
              Set<Cell> result = new LinkedHashSet<>(in.elements(0));
              change.accept(result, new LinkedHashSet<>(in.elements(1)));
              return withPlainZeros(result);
            });
  }

  private static @Nullable Object overlap(List<Cell> left, List<Cell> right) {
    Set<Cell> others = new HashSet<>(right);
    if (left.stream().anyMatch(cell -> !cell.isNull() && others.contains(cell))) {
      return true;
    }
    boolean unknown = !left.isEmpty() && !right.isEmpty() && (anyNull(left) || anyNull(right));
    return unknown ? null : false;
  }
}
