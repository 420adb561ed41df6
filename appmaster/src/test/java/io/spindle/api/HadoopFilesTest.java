package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InvalidInputException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.lib.MultipleTextOutputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaHadoopRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Tuple2;

class HadoopFilesTest extends LocalContextTest {
  @TempDir Path directory;

  @Override
  SparkConf conf() {
    return super.conf().setMaster("local[2,2]");
  }

  private String path(String name) {
    return directory.resolve(name).toString();
  }

  private List<String> visible(String name) throws IOException {
    try (Stream<Path> files = Files.list(directory.resolve(name))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> !file.startsWith("."))
          .sorted()
          .toList();
    }
  }

  /** Makes a file for each key, and none without records. */
  public static final class FileOfKey extends MultipleTextOutputFormat<String, String> {
    @Override
    protected String generateFileNameForKeyValue(String key, String value, String name) {
      return key;
    }
  }

  @Test
  void whatAnAttemptCommittedGoesIfTheOneThatCountsHasNoRecords() throws IOException {
    sc.parallelize(List.of(0, 1), 2)
        .flatMapToPair(
            number -> {
              TaskContext task = TaskContext.get();
              boolean isDoomed = number == 0 && task.attemptNumber() == 0;
              if (isDoomed) {
                task.addTaskCompletionListener(
                    (TaskCompletionListener)
                        done -> {
                          throw new IllegalStateException("lost after its commit");
                        });
              }
              return Stream.of(new Tuple2<>("key" + number, "value"))
                  .filter(pair -> isDoomed || number == 1)
                  .iterator();
            })
        .saveAsHadoopFile(path("out"), String.class, String.class, FileOfKey.class);

    assertThat(visible("out")).containsExactly("_SUCCESS", "key1");
  }

  @Test
  void twoTasksCannotBothMakeOneFile() {
    assertThatThrownBy(
            () ->
                sc.parallelize(List.of("a", "b"), 2)
                    .mapToPair(value -> new Tuple2<>("key", value))
                    .saveAsHadoopFile(path("out"), String.class, String.class, FileOfKey.class))
        .hasMessageContainingAll("several tasks", "out/key");
    assertThat(directory.resolve("out")).doesNotExist();
  }

  @Test
  void linesAreTheSameWhereverTheSplitsFall() throws IOException {
    Files.writeString(directory.resolve("in"), "\uFEFFone\r\n\r\nné 日本\rthree\nlast");

    for (int splits = 1; splits < 30; splits += 3) {
      assertThat(sc.textFile(path("in"), splits).collect())
          .containsExactly("one", "", "né 日本", "three", "last");
    }
  }

  @Test
  void linesFallIntoThePartitionsThatHadoopGivesThem() throws IOException {
    Random random = new Random(1);
    List<String> pieces =
        List.of("\n", "\r", "\r\n", "a", "é", "\uFEFF", "0123456789", "x".repeat(70_000));
    for (int round = 0; round < 150; round++) {
      int kinds = pieces.size() - (round % 10 == 0 ? 0 : 1);
      Files.writeString(
          directory.resolve("in"),
          random
              .ints(random.nextInt(30), 0, kinds)
              .mapToObj(pieces::get)
              .collect(Collectors.joining()));
      int splits = 1 + random.nextInt(12);

      assertThat(sc.textFile(path("in"), splits).glom().collect())
          .isEqualTo(
              sc.hadoopFile(
                      path("in"),
                      org.apache.hadoop.mapred.TextInputFormat.class,
                      LongWritable.class,
                      Text.class,
                      splits)
                  .map(line -> line._2().toString())
                  .glom()
                  .collect());
    }
  }

  @Test
  void globsListsAndGzipAreReadAndHiddenFilesAreNot() throws IOException {
    Files.writeString(directory.resolve("a.txt"), "a\n");
    Files.writeString(directory.resolve("_hidden"), "no\n");
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(directory.resolve("b.gz")))) {
      out.write("b\n".getBytes(StandardCharsets.UTF_8));
    }

    assertThat(sc.textFile(directory.toString()).collect()).containsExactlyInAnyOrder("a", "b");
    assertThat(sc.textFile(path("*.gz") + "," + path("a.txt")).collect())
        .containsExactlyInAnyOrder("a", "b");
    assertThat(sc.wholeTextFiles(directory.toString()).collectAsMap())
        .isEqualTo(Map.of("file:" + path("a.txt"), "a\n", "file:" + path("b.gz"), "b\n"));
  }

  @Test
  void anEmptyFileIsStillAWholeFile() throws IOException {
    Files.createFile(directory.resolve("empty"));

    assertThat(sc.wholeTextFiles(path("empty")).values().collect()).containsExactly("");
    assertThat(sc.textFile(path("empty")).getNumPartitions()).isZero();
  }

  @Test
  void badPathsFailBeforeAnyTaskRuns() throws IOException {
    Files.createDirectories(directory.resolve("outer/inner"));

    assertThatThrownBy(() -> sc.textFile(path("absent")).count())
        .isInstanceOf(InvalidInputException.class);
    assertThatThrownBy(() -> sc.textFile(path("outer")).count())
        .hasMessageContaining("inner")
        .hasMessageContaining("input.dir.recursive");
    assertThatThrownBy(() -> numbers(1, 1).saveAsTextFile(path("outer")))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(visible("outer")).containsExactly("inner");
  }

  @Test
  void savedTextComesBackWhateverTheLengthOfItsLines() throws IOException {
    List<String> lines =
        List.of("", "é".repeat(40_000), "x".repeat(65_535), "y".repeat(65_536), "z");
    sc.parallelize(lines, 2).saveAsTextFile(path("plain"));
    sc.parallelize(lines, 1).saveAsTextFile(path("packed"), BZip2Codec.class);

    assertThat(visible("plain")).containsExactly("_SUCCESS", "part-00000", "part-00001");
    assertThat(sc.textFile(path("plain/part-*")).collect().equals(lines)).isTrue();
    assertThat(sc.textFile(path("packed/part-00000.bz2")).collect().equals(lines)).isTrue();
  }

  @Test
  void aFailedJobPublishesNothingAndIsNotInTheWayOfTheNext() throws IOException {
    JavaRDD<Integer> failsLast = numbers(8, 8).map(n -> 1 / (n - 7));

    assertThatThrownBy(() -> failsLast.saveAsTextFile(path("out")))
        .isInstanceOf(SparkException.class)
        .hasRootCauseInstanceOf(ArithmeticException.class);
    numbers(1, 1).saveAsTextFile(path("out"));
    assertThat(visible("out")).isSubsetOf("_temporary", "_SUCCESS", "part-00000");
  }

  @Test
  void aRetriedTaskWritesItsRecordsOnce() {
    numbers(10, 2)
        .map(n -> n == 3 && TaskContext.get().attemptNumber() == 0 ? n / (n - 3) : n)
        .saveAsTextFile(path("out"));

    assertThat(sc.textFile(path("out")).map(Integer::valueOf).collect())
        .containsExactlyInAnyOrderElementsOf(range(10));
  }

  /** Writes into a directory that exists, as jobs that share one do. */
  public static final class ByKeyFormat extends MultipleTextOutputFormat<String, Integer> {
    @Override
    protected String generateFileNameForKeyValue(String key, Integer value, String name) {
      return key;
    }

    @Override
    public void checkOutputSpecs(FileSystem fs, JobConf job) {}
  }

  @Test
  void whatAnotherRunStagedIsNeitherPublishedNorRemoved() throws IOException {
    Path staged =
        Files.createDirectories(directory.resolve("out/_temporary/0/task_1_0000_r_000000"))
            .resolve("stale");
    Files.writeString(staged, "stale\n");

    sc.parallelizePairs(List.of(pair("a", 1), pair("b", 2)), 2)
        .saveAsHadoopFile(path("out"), String.class, Integer.class, ByKeyFormat.class);

    assertThat(visible("out")).containsExactly("_SUCCESS", "_temporary", "a", "b");
    assertThat(visible("out/_temporary")).containsExactly("0");
    assertThat(staged).exists();
  }

  @Test
  void writablesOfBothApisAreSafeToCacheCollectSortAndGroup() {
    JavaPairRDD<IntWritable, Text> written =
        numbers(50, 2).mapToPair(n -> pair(new IntWritable(n % 5), new Text("v" + n)));
    written.saveAsHadoopFile(
        path("old"), IntWritable.class, Text.class, SequenceFileOutputFormat.class);
    written.saveAsNewAPIHadoopFile(
        path("new"),
        IntWritable.class,
        Text.class,
        org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat.class);
    Class<SequenceFileInputFormat<IntWritable, Text>> newFormat =
        Unchecked.cast(SequenceFileInputFormat.class);

    for (JavaPairRDD<IntWritable, Text> read :
        List.of(
            sc.sequenceFile(path("new"), IntWritable.class, Text.class),
            sc.newAPIHadoopFile(
                path("old"), newFormat, IntWritable.class, Text.class, new Configuration()))) {
      assertThat(read.cache().values().collect()).hasSize(50).doesNotHaveDuplicates();
      assertThat(read.sortByKey().keys().map(IntWritable::get).collect())
          .isSorted()
          .hasSize(50)
          .contains(0, 4);
      assertThat(read.groupByKey().collectAsMap().get(new IntWritable(3)))
          .hasSize(10)
          .contains(new Text("v48"));
    }
  }

  @Test
  void aPartitionKnowsItsSplitEvenWhenCached() throws IOException {
    Files.writeString(directory.resolve("named"), "a\n");
    JavaHadoopRDD<LongWritable, Text> lines =
        (JavaHadoopRDD<LongWritable, Text>)
            sc.hadoopFile(path("named"), TextInputFormat.class, LongWritable.class, Text.class, 1);
    assertThat(lines.cache().count()).isEqualTo(1);

    assertThat(
            lines
                .mapPartitionsWithInputSplit(
                    (split, pairs) ->
                        List.of(((FileSplit) split).getPath().getName() + ":" + pairs.next()._2())
                            .iterator(),
                    false)
                .collect())
        .containsExactly("named:a");
  }

  @Test
  void objectsAndBytesComeBack() throws IOException {
    numbers(5000, 1).saveAsObjectFile(path("objects"));
    Files.write(directory.resolve("bytes"), new byte[] {1, 2, 3, 4});

    assertThat(sc.<Integer>objectFile(path("objects")).collect().equals(range(5000))).isTrue();
    assertThat(sc.binaryRecords(path("bytes"), 2).collect())
        .containsExactly(new byte[] {1, 2}, new byte[] {3, 4});
    assertThat(
            sc.binaryFiles(path("bytes"))
                .repartition(2)
                .values()
                .map(PortableDataStream::toArray)
                .first())
        .containsExactly(1, 2, 3, 4);
    assertThat(sc.binaryFiles(path("bytes")).first()._2().toArray()).containsExactly(1, 2, 3, 4);
    assertThatThrownBy(() -> sc.binaryRecords(path("bytes"), 3).count())
        .hasMessageContaining("Partial record");
  }

  @Test
  void anRddKeepsTheConfigurationThatItWasMadeWith() throws IOException {
    Files.writeString(directory.resolve("in"), "a;b\nc");
    sc.hadoopConfiguration().set("textinputformat.record.delimiter", ";");
    JavaRDD<String> bySemicolon = sc.textFile(path("in"));
    sc.hadoopConfiguration().unset("textinputformat.record.delimiter");

    assertThat(sc.textFile(path("in")).collect()).containsExactly("a;b", "c");
    assertThat(bySemicolon.collect()).containsExactly("a", "b\nc");
  }
}
