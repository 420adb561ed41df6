package io.spindle.sql.function.bind;

import io.spindle.codec.ByteWriter;
import io.spindle.error.Unchecked;
import io.spindle.sql.expr.Cancellation;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Cell;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Runs a row kernel over a batch, and gives it the current row's arguments by their positions. */
public final class Cursor implements Evaluator {
  /** What a kernel returns once it has added its row to {@link #results} itself. */
  public static final Object ADDED = new Object();

  private final CallSite site;
  private final Builtin.RowKernel kernel;
  private final boolean seesNulls;
  private final Evaluator[] evaluators;
  private final DataType[] types;
  private final Vector[] columns;
  private final @Nullable String[] parsedTexts;
  private final @Nullable Object[] parsed;
  private final boolean[] isLiteral;
  private final Cancellation cancellation = new Cancellation();

  private VectorBuilder results = new FixedBuilder(0);
  private int row;

  /** A bad constant, such as a pattern, is a mistake in the query, which try_ must not hide. */
  private boolean isParsingConstant;

  Cursor(CallSite site, Builtin.RowKernel kernel, boolean seesNulls) {
    this.site = site;
    this.kernel = kernel;
    this.seesNulls = seesNulls;
    evaluators = site.compileArguments();
    types = Exprs.types(site.call().arguments()).toArray(new DataType[0]);
    columns = new Vector[types.length];
    parsedTexts = new String[types.length];
    parsed = new Object[types.length];
    isLiteral = new boolean[types.length];
    for (int i = 0; i < types.length; i++) {
      isLiteral[i] = site.argument(i) instanceof Literal;
    }
  }

  @Override
  public Vector evaluate(Batch batch) {
    for (int i = 0; i < columns.length; i++) {
      columns[i] = Values.flat(evaluators[i].evaluate(batch));
    }
    boolean[] skipped = seesNulls ? null : Nulls.union(columns, batch.size());
    results = VectorBuilder.of(site.resultType(), batch.size());
    for (row = 0; row < batch.size(); row++) {
      Object result = skipped != null && skipped[row] ? null : compute();
      if (result != ADDED) {
        Values.add(results, result);
      }
    }
    return results.build();
  }

  private @Nullable Object compute() {
    cancellation.check();
    try {
      return kernel.compute(this);
    } catch (RuntimeException e) {
      boolean ofTheData =
          e instanceof SparkThrowable
              || e instanceof ArithmeticException
              || e instanceof DateTimeException;
      boolean ofTheSettings =
          e instanceof SparkThrowable named
              && String.valueOf(named.getCondition())
                  .startsWith("INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE");
      if (ofTheData
          && !ofTheSettings
          && !isParsingConstant
          && site.semantics().mode() == Semantics.Mode.TRY) {
        return null;
      } else if (!ofTheData || e instanceof SparkThrowable) {
        throw e;
      }
      throw SqlErrors.arithmetic(
          "ARITHMETIC_OVERFLOW",
          "The result of %s does not fit %s: %s.",
          site.call().operation().name(),
          site.resultType().sql(),
          e.getMessage());
    }
  }

  /** For a kernel that can take long over one row. */
  public Cancellation cancellation() {
    return cancellation;
  }

  public CallSite site() {
    return site;
  }

  public int size() {
    return columns.length;
  }

  public DataType type(int index) {
    return types[index];
  }

  public ZoneId zone() {
    return site.zone();
  }

  public boolean isNull(int index) {
    return columns[index].isNull(row);
  }

  public long whole(int index) {
    return columns[index].asFixed().get(row);
  }

  public int integer(int index) {
    return (int) whole(index);
  }

  public boolean truth(int index) {
    return whole(index) != 0;
  }

  public double real(int index) {
    return columns[index].asFixed().doubleAt(row);
  }

  public BigDecimal decimal(int index) {
    return Decimals.get(
        columns[index].asFixed(), row, types[index] instanceof DecimalType type ? type.scale() : 0);
  }

  public String string(int index) {
    return isLiteral[index] ? parsed(index, text -> text) : columns[index].asBytes().stringAt(row);
  }

  public byte[] bytes(int index) {
    return columns[index].asBytes().bytesAt(row);
  }

  /**
   * The array that holds a string or binary argument, {@link #from} one place {@link #to} another.
   */
  public byte[] data(int index) {
    return ((BytesVector) columns[index]).data();
  }

  public int from(int index) {
    return ((BytesVector) columns[index]).starts()[row];
  }

  public int to(int index) {
    return ((BytesVector) columns[index]).ends()[row];
  }

  public VectorBuilder results() {
    return results;
  }

  /** Where to write a string or binary result, before returning {@link #written}. */
  public ByteWriter out() {
    return ((BytesBuilder) results).value();
  }

  /** Writes a range of an argument's {@link #data} to {@link #out}. */
  public void copy(int index, int from, int to) {
    out().write(data(index), from, to - from);
  }

  public Object written() {
    ((BytesBuilder) results).endValue();
    return ADDED;
  }

  /** The result that is a range of an argument's {@link #data}. */
  public Object slice(int index, int from, int to) {
    copy(index, from, to);
    return written();
  }

  public Object value(int index) {
    return Values.get(columns[index], row, types[index]);
  }

  public Cell cell(int index) {
    return new Cell(columns[index], row, types[index]);
  }

  /** The arguments from {@code first} on. */
  public List<Cell> cells(int first) {
    List<Cell> cells = new ArrayList<>(size());
    for (int index = first; index < size(); index++) {
      cells.add(cell(index));
    }
    return cells;
  }

  /** An array's elements or a map's entries, in a new list. */
  public List<Cell> elements(int index) {
    return cell(index).elements();
  }

  /**
   * A string argument as {@code parser} reads it, which is kept while it repeats. Read that
   * argument in no other way.
   */
  public <T> T parsed(int index, Function<String, T> parser) {
    if (parsedTexts[index] == null || !isLiteral[index]) {
      String text = columns[index].asBytes().stringAt(row);
      if (!text.equals(parsedTexts[index])) {
        isParsingConstant = site.argument(index) instanceof Literal;
        parsed[index] = parser.apply(text);
        isParsingConstant = false;
        parsedTexts[index] = text;
      }
    }
    return Unchecked.cast(parsed[index]);
  }

  /** Fails under ANSI, and otherwise gives null. */
  public @Nullable Object invalid(Supplier<RuntimeException> failure) {
    if (site.semantics().ansi()) {
      throw failure.get();
    }
    return null;
  }
}
