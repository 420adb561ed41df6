package io.spindle.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.codec.ByteWriter;
import io.spindle.pipeline.Sink;
import io.spindle.task.ScriptedTask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Tuple2;

/** The key index, the folding table and the grouping against {@link LinkedHashMap}. */
class TablesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 60);

  @TempDir Path directory;

  static LongStream seeds() {
    return LongStream.range(0, SEEDS);
  }

  private static List<Tuple2<Object, Object>> pairs(Random random, int count) {
    int kind = random.nextInt(5);
    List<Tuple2<Object, Object>> pairs = new ArrayList<>();
    for (Object key : RandomKeys.of(random, count)) {
      int n = random.nextInt();
      pairs.add(
          new Tuple2<>(
              key,
              List.<Object>of(n, (long) n << 9, n / 3.0, "v" + n)
                  .get(kind < 4 ? kind : random.nextInt(4))));
    }
    return pairs;
  }

  /** Neither associative nor commutative. It keeps the type of its second operand. */
  private static Object fold(Object sofar, Object next) {
    int hash = 31 * sofar.hashCode() + next.hashCode();
    if (next instanceof Integer) {
      return hash;
    } else if (next instanceof Long) {
      return (long) hash;
    }
    return next instanceof Double ? (Object) (hash / 7.0) : "f" + hash;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theIndexNumbersKeysAsTheyFirstAppear(long seed) throws Exception {
    Random random = new Random(seed);
    List<Object> keys = RandomKeys.of(random, 4000);
    Map<Object, Integer> numbers = new HashMap<>();
    List<Integer> expected =
        keys.stream().map(key -> numbers.computeIfAbsent(key, unused -> numbers.size())).toList();

    List<Integer> actual =
        ScriptedTask.withAmpleMemory(
            directory,
            task -> {
              KeyIndex index = new KeyIndex(task.codec(), key -> {});
              KeyBatch batch = new KeyBatch(task.codec(), false);
              List<Integer> given = new ArrayList<>();
              for (int i = 0; i < keys.size(); i++) {
                if (random.nextBoolean()) {
                  batch.add(keys.get(i));
                } else {
                  ByteWriter bytes = new ByteWriter(16);
                  task.codec().write(keys.get(i), bytes);
                  batch.addEncoded(bytes.array(), 0, bytes.position());
                }
                if (batch.isFull() || random.nextInt(40) == 0 || i == keys.size() - 1) {
                  int[] ids = new int[batch.size()];
                  index.addAll(batch, ids);
                  Arrays.stream(ids).forEach(given::add);
                }
              }
              assertThat(numbers.entrySet())
                  .allMatch(entry -> Objects.equals(index.key(entry.getValue()), entry.getKey()));
              return given;
            });

    assertThat(actual).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void combiningFoldsInOrderWhateverTheMemory(long seed) throws Exception {
    List<Tuple2<Object, Object>> pairs = pairs(new Random(seed), 6000);
    Map<Object, Object> folded = new LinkedHashMap<>();
    pairs.forEach(pair -> folded.merge(pair._1(), pair._2(), TablesTest::fold));
    List<Tuple2<Object, Object>> expected =
        folded.entrySet().stream()
            .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
            .toList();
    ScriptedTask.Body<List<Tuple2<Object, Object>>> combine =
        task -> {
          Combining<Object, Object, Object> table =
              new Combining<>(
                  task, Combining.unchanged(), TablesTest::fold, TablesTest::fold, key -> {});
          if (seed % 2 == 0) {
            table.addAll(ScriptedTask.framesOf(pairs, task.codec()));
          } else {
            for (Tuple2<Object, Object> pair : pairs) {
              table.sink().accept(pair);
            }
          }
          List<Tuple2<Object, Object>> results = new ArrayList<>();
          table.results().forEachRemaining(results::add);
          return results;
        };

    assertThat(ScriptedTask.withAmpleMemory(directory, combine)).isEqualTo(expected);
    assertThat(ScriptedTask.withRefusals(directory, seed, combine)).isEqualTo(expected);
    assertThat(directory).isEmptyDirectory();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void groupingGivesTheSameGroupsInTheSameOrderWhateverTheMemory(long seed) throws Exception {
    List<Tuple2<Object, Object>> pairs = pairs(new Random(seed), 6000);
    List<List<Tuple2<Object, Object>>> sides =
        List.of(pairs.subList(0, 4000), pairs.subList(4000, 6000));
    Map<Object, List<List<Object>>> expected = new HashMap<>();
    for (int side = 0; side < 2; side++) {
      for (Tuple2<Object, Object> pair : sides.get(side)) {
        expected
            .computeIfAbsent(pair._1(), key -> List.of(new ArrayList<>(), new ArrayList<>()))
            .get(side)
            .add(pair._2());
      }
    }
    ScriptedTask.Body<Map<Object, List<List<Object>>>> group =
        task -> {
          Grouping groups =
              new Grouping(
                  task,
                  2,
                  seed % 3 == 0 ? OptionalLong.empty() : OptionalLong.of(seed << 14),
                  key -> {});
          groups.addAll(0, ScriptedTask.framesOf(sides.get(0), task.codec()));
          Sink<Tuple2<?, ?>> second = groups.sink(1);
          for (Tuple2<Object, Object> pair : sides.get(1)) {
            second.accept(pair);
          }
          Map<Object, List<List<Object>>> found = new LinkedHashMap<>();
          while (groups.advance()) {
            assertThat(
                    found.put(
                        groups.key(),
                        List.of(
                            new ArrayList<>(groups.values(0)), new ArrayList<>(groups.values(1)))))
                .isNull();
          }
          return found;
        };

    Map<Object, List<List<Object>>> ample = ScriptedTask.withAmpleMemory(directory, group);
    Map<Object, List<List<Object>>> tight = ScriptedTask.withRefusals(directory, seed, group);

    assertThat(ample).isEqualTo(expected);
    assertThat(new ArrayList<>(tight.entrySet())).isEqualTo(new ArrayList<>(ample.entrySet()));
  }
}
