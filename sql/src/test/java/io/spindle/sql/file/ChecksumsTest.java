package io.spindle.sql.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksumsTest extends WithSession {
  private Path onlyFile() throws IOException {
    return allFiles().stream()
        .filter(file -> file.getFileName().toString().startsWith("part-"))
        .findAny()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"orc,zstd", "orc,none", "parquet,snappy", "csv,zstd", "csv,none", "json,lz4"})
  void aFlippedBitOrACutNeverChangesRows(String format, String codec) throws IOException {
    writing("SELECT id, hash(id) AS h FROM range(2000)")
        .option("compression", codec)
        .format(format)
        .save(table);
    List<String> expected = rows(spark.read().format(format).load(table));
    Path file = onlyFile();
    byte[] sound = Files.readAllBytes(file);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 20; i++) {
      int at = 1 + random.nextInt(sound.length - 1);
      byte[] damaged = Arrays.copyOf(sound, i % 5 == 0 ? at : sound.length);
      damaged[at - 1] ^= (byte) (i % 5 == 0 ? 0 : 1 << random.nextInt(8));
      Files.write(file, damaged);
      List<String> found = expected;
      try {
        found = rows(spark.read().format(format).load(table));
      } catch (Exception e) {
        assertThat(e).hasMessageContaining("checksum file");
        refused++;
      }
      assertThat(found).isEqualTo(expected);
    }
    assertThat(refused).isGreaterThan(15);
  }

  @Test
  void aFileThatHasLostAllItsBytesIsNoticed() throws IOException {
    spark.range(0, 10, 1, 2).write().csv(table);
    Files.writeString(onlyFile(), "");
    assertThatThrownBy(() -> spark.read().csv(table).count()).hasMessageContaining("checksum file");
    assertThatThrownBy(
            () -> JavaSparkContext.fromSparkContext(spark.sparkContext()).textFile(table).count())
        .hasMessageContaining("checksum file");
    assertThat(spark.read().option("ignoreCorruptFiles", true).csv(table).count()).isEqualTo(5);
  }

  @Test
  void hadoopVerifiesWhatSpindleWrote() throws IOException {
    writing("SELECT id FROM range(1000)").csv(table);
    byte[] bytes = Files.readAllBytes(onlyFile());
    assertThat(readWithHadoop()).isEqualTo(bytes);

    bytes[bytes.length - 2]--;
    Files.write(onlyFile(), bytes);
    assertThatThrownBy(this::readWithHadoop).isInstanceOf(ChecksumException.class);
  }

  private byte[] readWithHadoop() throws IOException {
    try (InputStream in =
        FileSystem.getLocal(new Configuration())
            .open(new org.apache.hadoop.fs.Path(onlyFile().toUri()))) {
      return in.readAllBytes();
    }
  }

  @Test
  void spindleVerifiesWhatHadoopWrote() throws IOException {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    context.parallelize(List.of("a"), 1).saveAsTextFile(table);
    assertThat(rows(spark.read().text(table))).containsExactly("[a]");

    Files.writeString(onlyFile(), "b\n");
    assertThatThrownBy(() -> spark.read().text(table).collect()).hasMessageContaining("checksum");
    assertThatThrownBy(() -> context.textFile(table).collect()).hasMessageContaining("hecksum");
  }
}
