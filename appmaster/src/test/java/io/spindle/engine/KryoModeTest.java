package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Graphs that need both Kryo and, for a part such as a Locale, Java serialization. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KryoModeTest {
  private final LocalEngine engine =
      new LocalEngine(
          "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
          "spark.kryo.classesToRegister",
              "org.apache.spark.util.collection.CompactBuffer,[Lscala.Missing;");

  @AfterAll
  void stop() {
    engine.close();
  }

  private <T> T shuffled(T value) {
    return engine.sc.parallelize(List.of(value), 1).repartition(2).collect().get(0);
  }

  @Test
  void aJdkCollectionMayHoldObjectsThatAreNotSerializable() {
    Plain parent = new Plain();
    Plain child = new Plain();
    parent.links.put("child", child);
    parent.links.put("again", child);
    child.links.put("parent", parent);

    Plain copy = shuffled(parent);

    assertThat(copy.links.get("child")).isSameAs(copy.links.get("again"));
    assertThat(copy.links.get("child").links.get("parent")).isSameAs(copy);
  }

  @Test
  void aClassesOwnKryoCodeRunsWhateverElseTheRecordHolds() {
    OwnCode own = new OwnCode();
    own.number = 7;

    List<?> copy = shuffled(List.of(own, Locale.UK, Locale.US));

    assertThat(((OwnCode) copy.get(0)).number).isEqualTo(7);
    assertThat(copy.get(1)).isEqualTo(Locale.UK);
  }

  @Test
  void inheritedFieldsAndInitialisersAreKeptWhateverElseTheRecordHolds() {
    Derived derived = new Derived();
    derived.inherited = 7;

    Derived copy = shuffled(derived);

    assertThat(copy.inherited).isEqualTo(7);
    assertThat(copy.scratch).isEmpty();
    assertThat(copy.locale).isEqualTo(Locale.UK);
  }

  @Test
  void theJdksSummariesAreRecords() {
    assertThat(shuffled(IntStream.of(3, 4).summaryStatistics()).getSum()).isEqualTo(7);
  }

  private static final class Plain {
    final Map<String, Plain> links = new ConcurrentHashMap<>();
  }

  private static class Base {
    int inherited;
  }

  private static final class Derived extends Base implements Serializable {
    final Locale locale = Locale.UK;
    final transient List<String> scratch = new ArrayList<>();
  }

  private static final class OwnCode implements KryoSerializable, Serializable {
    transient int number;

    @Override
    public void write(Kryo kryo, Output output) {
      output.writeInt(number);
    }

    @Override
    public void read(Kryo kryo, Input input) {
      number = input.readInt();
    }
  }
}
