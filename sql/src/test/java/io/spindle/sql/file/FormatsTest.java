package io.spindle.sql.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.type.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest extends WithSession {
  @ParameterizedTest
  @CsvSource({
    "orc,zstd",
    "orc,none",
    "orc,zlib",
    "orc,snappy",
    "orc,lz4",
    "orc,lzo",
    "json,none",
    "json,gzip",
    "json,zstd",
    "csv,none",
    "csv,bzip2",
    "csv,snappy",
    "csv,lz4",
    "csv,deflate"
  })
  void randomRowsComeBack(String format, String codec) {
    RandomRows random = new RandomRows((format + codec).hashCode());
    StructType schema =
        Types.struct(
            Arrays.stream(random.schema(format.equals("csv") ? 0 : 4).fields())
                .filter(field -> holds(format, field.dataType()))
                .toList());
    Dataset<Row> written = spark.createDataFrame(random.rows(schema, 1500), schema);
    if (format.equals("orc")) {
      written = written.where("NOT coalesce(unix_micros(c10) BETWEEN -999999 AND -1, false)");
    }
    Map<String, String> options =
        Map.of(
            "compression",
            codec,
            "orc.row.index.stride",
            "100",
            "nullValue",
            "\\N",
            "timestampFormat",
            "yyyy-MM-dd HH:mm:ss.SSSSSSXXX",
            "timestampNTZFormat",
            "yyyy-MM-dd HH:mm:ss.SSSSSS");
    written.coalesce(1).write().format(format).options(options).save(table);
    spark.conf().set("spark.sql.files.maxPartitionBytes", 20_000);
    spark.conf().set("spindle.sql.batchSize", 70);
    Dataset<Row> read = spark.read().format(format).options(options).schema(schema).load(table);
    for (String filter :
        List.of(
            "true",
            "c3 > 1000000",
            "c7 >= 'z' AND c6 < 0",
            "c12 IS NULL OR c15 < 0",
            "c4 % 50 = 3")) {
      assertThat(rows(read.where(filter))).as(filter).isEqualTo(rows(written.where(filter)));
    }
  }

  private static boolean holds(String format, DataType type) {
    return switch (format) {
      case "csv" -> !type.equals(Types.BINARY);
      case "json" ->
          !Types.contains(
              type, part -> part instanceof MapType map && !map.keyType().equals(Types.STRING));
      default -> type.equals(Types.TIMESTAMP) || !Types.contains(type, Types.TIMESTAMP::equals);
    };
  }

  @Test
  void orcFiltersLeaveOtherStripesUnread() throws IOException {
    spark
        .range(0, 50_000, 1, 1)
        .selectExpr("id", "md5(CAST(id AS STRING)) s")
        .write()
        .option("orc.stripe.size", 1)
        .orc(table);
    Path file = allFiles().get(2);
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 3, bytes.length / 2, (byte) 0xFF);
    Files.write(file, bytes);
    assertThat(
            spark.read().orc(table).where("id >= 49000").selectExpr("count(s)").first().getLong(0))
        .isEqualTo(1000);
    assertThatThrownBy(() -> spark.read().orc(table).collect())
        .hasMessageContainingAll(file.toString(), "ignoreCorruptFiles");
  }

  @Test
  void orcColumnsAreFoundByNameAndWidened() {
    writing("SELECT 1 a, named_struct('x', 1, 'y', 'p') s").orc(table);
    writing("SELECT 'q' b, 2L A").mode("append").orc(table);
    assertThat(
            rows(spark.read().option("mergeSchema", true).orc(table).selectExpr("a", "b", "s.y")))
        .containsExactlyInAnyOrder("[1,null,p]", "[2,q,null]");
    assertThatThrownBy(() -> spark.read().schema("b INT").orc(table).collect())
        .hasMessageContaining("cannot be read as INT");
  }

  @Test
  void theFilesOfAnAppendThatDiedWhileCommittingAreNotRead() throws IOException {
    writing("SELECT 1 a, 1 p").partitionBy("p").parquet(table);
    writing("SELECT 2 a, 2 p").mode("append").partitionBy("p").parquet(table);
    String writeId =
        dataFiles()
            .get(1)
            .getFileName()
            .toString()
            .substring("part-00000-".length())
            .substring(0, 36);
    Files.createFile(Path.of(table, "_spindle-appending-" + writeId));
    assertThat(stored()).containsExactly("[1,1]");
  }
}
