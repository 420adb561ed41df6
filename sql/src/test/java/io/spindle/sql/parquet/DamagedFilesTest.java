package io.spindle.sql.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.file.WithSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DamagedFilesTest extends WithSession {
  private Path file;
  private byte[] sound;

  @BeforeEach
  void writeNumbers() throws IOException {
    writing("SELECT id, CAST(id % 10 * 2 AS STRING) AS text FROM range(3000)")
        .option("compression", "none")
        .option("parquet.page.row.count.limit", 1000)
        .parquet(table);
    file = dataFiles().get(0);
    sound = Files.readAllBytes(file);
    // Leaves only Parquet's own checks, as for a copied file.
    Files.delete(file.resolveSibling("." + file.getFileName() + ".crc"));
  }

  private void flip(int position) throws IOException {
    byte[] damaged = sound.clone();
    damaged[position] ^= 0x10;
    Files.write(file, damaged);
  }

  @Test
  void aFileThatIsCutShortOrNotParquetIsNamed() throws IOException {
    Files.write(file, Arrays.copyOf(sound, sound.length / 2));
    assertThatThrownBy(this::stored).hasMessageContainingAll(file.toString(), "cut short");

    Files.writeString(file, "id,text\n1,one\n2,two\n");
    assertThatThrownBy(this::stored).hasMessageContainingAll(file.toString(), "not a Parquet file");
  }

  @Test
  void aChangedBitInAPageFailsItsChecksum() throws IOException {
    flip(12_000);

    assertThatThrownBy(this::stored).hasMessageContainingAll(file.toString(), "`id`", "checksum");
    assertThat(rows(spark.read().option("ignoreCorruptFiles", true).parquet(table))).isEmpty();
  }

  @Test
  void pagesThatNoQueryNeedsAreNotRead() throws IOException {
    flip(12_000); // In the second page of id.
    Dataset<Row> numbers = spark.read().parquet(table);

    assertThat(numbers.select("text").collectAsList()).hasSize(3000);
    assertThat(rows(numbers.where("id IN (5, 2999)"))).containsExactly("[5,10]", "[2999,18]");
    assertThat(rows(numbers.where("text = '11' AND id % 2 = 0"))).isEmpty();
  }

  @Test
  void damageAnywhereInThePagesGivesTheSameRowsOrNamesTheFile() throws IOException {
    List<String> expected = stored();
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      flip(i < 25 ? i : random.nextInt(25_000));
      List<String> found;
      try {
        found = stored();
      } catch (Exception e) {
        assertThat(e).hasMessageContaining(file.toString());
        continue;
      }
      assertThat(found).isEqualTo(expected);
    }
  }

  @Test
  void aFileThatHasGoneIsNamedOrSkippedOnRequest() throws IOException {
    Dataset<Row> strict = spark.read().parquet(table);
    Dataset<Row> lenient = spark.read().option("ignoreMissingFiles", true).parquet(table);
    Files.delete(file);

    assertThatThrownBy(strict::count).hasMessageContainingAll("FILE_NOT_EXIST", file.toString());
    assertThat(lenient.count()).isZero();
  }
}
