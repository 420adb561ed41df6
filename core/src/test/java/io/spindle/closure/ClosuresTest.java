package io.spindle.closure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.codec.JavaSerialization;
import io.spindle.error.Unchecked;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.function.Function;
import org.junit.jupiter.api.Test;

class ClosuresTest {
  private final int offset = Integer.parseInt("5");

  @Test
  @SuppressWarnings("Convert2Lambda")
  void anAnonymousClassThatNeverUsesItsOuterObjectIsCleaned() throws Exception {
    int captured = offset;
    Function<Integer, Integer> inner =
        new Function<>() {
          @Override
          public Integer call(Integer value) {
            return value + captured;
          }
        };
    Function<Integer, Integer> outer = value -> 2 * inner.call(value);

    byte[] bytes = JavaSerialization.toBytes(Closures.checked(outer));

    Function<Integer, Integer> copy =
        Unchecked.cast(JavaSerialization.fromBytes(bytes, getClass().getClassLoader()));
    assertThat(copy.call(1)).isEqualTo(12);
  }

  @Test
  void anOuterObjectThatOnlyANestedClassUsesIsKeptAndReported() throws Exception {
    Function<Integer, Integer> function =
        new Function<>() {
          @Override
          public Integer call(Integer value) {
            return new Supplier<Integer>() {
              @Override
              public Integer get() {
                return value + offset;
              }
            }.get();
          }
        };

    assertThatThrownBy(() -> Closures.checked(function))
        .isInstanceOf(SparkException.class)
        .cause()
        .hasMessageContaining("the enclosing object");
    assertThat(function.call(1)).isEqualTo(6);
  }

  @Test
  void theErrorShowsTheChainOfFields() {
    Client client = new Client(new ArrayList<>(List.of(new Connection())));
    Function<Integer, Integer> function = value -> client.pool().size();

    assertThatThrownBy(() -> Closures.checked(function))
        .hasMessage("Task not serializable")
        .cause()
        .isInstanceOf(NotSerializableException.class)
        .hasMessageMatching(
            "(?s).*a lambda in .*ClosuresTest.*captured variable.*Client.*field pool.*an element .*Connection.*");
  }

  private record Client(List<Connection> pool) implements Serializable {}

  private static final class Connection {}
}
