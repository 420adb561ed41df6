package io.spindle.sort;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.error.Unchecked;
import io.spindle.task.ScriptedTask;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Tuple2;

class PairSorterTest {
  @TempDir Path directory;

  static LongStream seeds() {
    return LongStream.range(0, 60);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void itSortsAsAListDoesWhateverTheMemory(long seed) throws Exception {
    Random random = new Random(seed);
    List<Double> corners =
        List.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE);
    Supplier<Object> keys =
        List.<Supplier<Object>>of(
                () -> random.nextInt() >> random.nextInt(32),
                () -> random.nextLong() >> random.nextInt(64),
                () ->
                    random.nextInt(4) == 0
                        ? corners.get(random.nextInt(corners.size()))
                        : random.nextGaussian(),
                () ->
                    "a shared prefix".substring(random.nextInt(3) * 7)
                        + random
                            .ints(random.nextInt(4), 0, 5)
                            .mapToObj(i -> "\0aéÿ中".substring(i, i + 1))
                            .collect(Collectors.joining()),
                () -> LocalDate.ofEpochDay(random.nextInt(500)))
            .get((int) (seed % 5));
    Comparator<Object> comparator =
        random.nextInt(3) == 0 ? Comparator.comparing(key -> key.hashCode() % 100) : null;
    Comparator<Object> increasing =
        comparator != null
            ? comparator
            : (a, b) -> Unchecked.<Comparable<Object>>cast(a).compareTo(b);
    boolean ascending = random.nextBoolean();
    List<Tuple2<Object, Integer>> pairs =
        IntStream.range(0, random.nextInt(1 << random.nextInt(8, 16)))
            .mapToObj(i -> new Tuple2<>(keys.get(), i))
            .toList();
    List<Tuple2<Object, Integer>> expected = new ArrayList<>(pairs);
    expected.sort(Comparator.comparing(Tuple2::_1, ascending ? increasing : increasing.reversed()));
    ScriptedTask.Body<List<Integer>> sort =
        task -> {
          List<Integer> places = new ArrayList<>();
          PairSorter.<Object, Integer>sort(
                  ScriptedTask.framesOf(pairs, task.codec()),
                  new KeyOrder<>(comparator, ascending),
                  task)
              .forEachRemaining(
                  pair -> {
                    assertThat(pair._1()).isEqualTo(pairs.get(pair._2())._1());
                    places.add(pair._2());
                  });
          return places;
        };

    List<Integer> places = expected.stream().map(Tuple2::_2).toList();
    assertThat(ScriptedTask.withAmpleMemory(directory, sort)).isEqualTo(places);
    assertThat(ScriptedTask.withRefusals(directory, seed, sort)).isEqualTo(places);
    assertThat(directory).isEmptyDirectory();
  }
}
