package io.spindle.sql.encode;

import io.spindle.error.Unchecked;
import io.spindle.sql.plan.Lists;
import io.spindle.sql.type.Types;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.GenericRow;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/** A tuple of two to five objects as a struct whose fields are _1, _2 and so on. */
public final class TupleCodec extends Codec<Product> {
  private static final List<Class<?>> CLASSES =
      List.of(Tuple2.class, Tuple3.class, Tuple4.class, Tuple5.class);

  private final List<Codec<Object>> parts;

  private TupleCodec(List<Codec<Object>> parts) {
    super(
        CLASSES.get(parts.size() - 2),
        new StructType(
            IntStream.range(0, parts.size())
                .mapToObj(i -> Types.field("_" + (i + 1), parts.get(i).type(), true))
                .toArray(StructField[]::new)));
    this.parts = parts;
  }

  public static <T> Codec<T> of(List<? extends Encoder<?>> parts) {
    return Unchecked.cast(new TupleCodec(Lists.map(parts, part -> Unchecked.cast(Codec.of(part)))));
  }

  @Override
  Object encode(Product tuple) {
    @Nullable Object[] values = new Object[parts.size()];
    Arrays.setAll(values, i -> parts.get(i).toValue(tuple.productElement(i)));
    return new GenericRow(values);
  }

  @Override
  Product decode(Object value) {
    IntFunction<Object> part = i -> parts.get(i).fromValue(((Row) value).get(i));
    return switch (parts.size()) {
      case 2 -> new Tuple2<>(part.apply(0), part.apply(1));
      case 3 -> new Tuple3<>(part.apply(0), part.apply(1), part.apply(2));
      case 4 -> new Tuple4<>(part.apply(0), part.apply(1), part.apply(2), part.apply(3));
      default ->
          new Tuple5<>(part.apply(0), part.apply(1), part.apply(2), part.apply(3), part.apply(4));
    };
  }
}
