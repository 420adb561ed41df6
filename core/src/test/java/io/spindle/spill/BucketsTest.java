package io.spindle.spill;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.codec.Frames;
import io.spindle.codec.RecordIterator;
import io.spindle.task.ScriptedTask;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BucketsTest {
  @TempDir Path directory;

  static LongStream seeds() {
    return LongStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachBucketGivesBackItsRecordsInOrderHoweverTheyWereSpilled(long seed) throws Exception {
    Random random = new Random(seed);
    List<List<String>> expected =
        Stream.<List<String>>generate(ArrayList::new).limit(1 + random.nextInt(40)).toList();

    List<List<String>> actual =
        ScriptedTask.withRefusals(
            directory,
            seed,
            task -> {
              Buckets buckets = new Buckets(task, expected.size());
              for (int i = 0; i < 8000; i++) {
                int bucket = random.nextInt(1 + random.nextInt(expected.size()));
                String record =
                    Long.toString(random.nextLong(), 36)
                        .repeat(random.nextInt(1000) == 0 ? 9000 : random.nextInt(4));
                expected.get(bucket).add(record);
                task.codec().write(record, buckets.beginRecord(bucket));
                buckets.endRecord(bucket);
                if (random.nextInt(2000) == 0) {
                  buckets.spill();
                }
              }
              List<List<String>> read = new ArrayList<>();
              for (int bucket = 0; bucket < expected.size(); bucket++) {
                assertThat(buckets.records(bucket)).isEqualTo(expected.get(bucket).size());
                Frames frames =
                    random.nextBoolean()
                        ? buckets.take(bucket)
                        : throughAFile(buckets, bucket, task);
                read.add(new ArrayList<>());
                new RecordIterator<String>(frames, task.codec())
                    .forEachRemaining(read.get(bucket)::add);
              }
              return read;
            });

    assertThat(actual).isEqualTo(expected);
    assertThat(directory).isEmptyDirectory();
  }

  private static Frames throughAFile(Buckets buckets, int bucket, TaskScope task)
      throws IOException {
    SpillFile file = task.closeAtEnd(new SpillFile(task.services().executor()));
    buckets.moveTo(bucket, file.writer());
    return file.read(0, file.flush(task.metrics()));
  }
}
