package io.spindle.sql.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.file.WithSession;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options that change what a file holds or means. */
class OptionsTest extends WithSession {
  private FileMetaData footer() throws IOException {
    byte[] bytes = Files.readAllBytes(dataFiles().get(0));
    int size = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bytes.length - 8);
    return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - size, size));
  }

  private Statistics statistics(int column) throws IOException {
    return footer().row_groups.get(0).columns.get(column).meta_data.statistics;
  }

  @ParameterizedTest
  @CsvSource({
    "parquet,parquet.encryption.column.keys",
    "parquet,parquet.crypto.factory.class",
    "orc,orc.encrypt",
    "orc,orc.mask"
  })
  void encryptionIsRefusedWhereverItIsSet(String format, String key) throws IOException {
    assertThatThrownBy(() -> writing("SELECT 1 a").option(key, "k:a").format(format).save(table))
        .hasMessageContaining(key);
    for (String setting : List.of(key, "spark.hadoop." + key)) {
      spark.conf().set(setting, "k:a");
      assertThatThrownBy(() -> writing("SELECT 1 a").format(format).save(table))
          .hasMessageContaining(key);
      spark.conf().unset(setting);
    }
    spark.sparkContext().hadoopConfiguration().set(key, "k:a");
    try {
      assertThatThrownBy(() -> writing("SELECT 1 a").format(format).save(table))
          .hasMessageContaining(key);
    } finally {
      spark.sparkContext().hadoopConfiguration().unset(key);
    }
    assertThat(allFiles()).isEmpty();
  }

  @Test
  void numbersAlsoHaveTheBoundsOfOldReaders() throws IOException {
    writing("SELECT nullif(int(id), 3) n, concat('é', id) s FROM range(-2, 9)").parquet(table);
    assertThat(statistics(0).getMin()).containsExactly(-2, -1, -1, -1);
    assertThat(statistics(0).getMax()).containsExactly(8, 0, 0, 0);
    assertThat(statistics(1).isSetMin()).isFalse();
  }

  @Test
  void nanosecondsAreCutOnlyOnRequest() throws Exception {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute(
          "COPY (SELECT TIMESTAMP_NS '2024-01-01 00:00:00.000001' whole, TIMESTAMP_NS '2024-01-01 00:00:00.000001002' fine) TO '"
              + table
              + "' (FORMAT parquet)");
    }
    List<String> cut = rows(spark.sql("SELECT TIMESTAMP_NTZ'2024-01-01 00:00:00.000001'"));
    assertThat(rows(spark.read().parquet(table).select("whole"))).isEqualTo(cut);
    assertThatThrownBy(this::stored)
        .hasMessageContainingAll("`fine`", "spindle.sql.parquet.truncateNanos");
    spark.conf().set("spindle.sql.parquet.truncateNanos", true);
    assertThat(rows(spark.read().parquet(table).select("fine"))).isEqualTo(cut);
  }

  private static StructType withId(String name, long id) {
    return new StructType()
        .add(name, "int", true, new MetadataBuilder().putLong("parquet.field.id", id).build());
  }

  @Test
  void fieldsAreMatchedByIdOnRequest() {
    spark.createDataFrame(List.of(RowFactory.create(100)), withId("old", 7)).write().parquet(table);
    assertThat(rows(spark.read().schema(withId("new", 7)).parquet(table)))
        .containsExactly("[null]");
    spark.conf().set("spark.sql.parquet.fieldId.read.enabled", true);
    assertThat(rows(spark.read().schema(withId("new", 7)).parquet(table))).containsExactly("[100]");
    assertThat(rows(spark.read().schema(withId("old", 8)).parquet(table)))
        .containsExactly("[null]");
    writing("SELECT 1 old").mode("overwrite").parquet(table);
    assertThatThrownBy(() -> spark.read().schema(withId("old", 7)).parquet(table).collect())
        .hasMessageContaining("ignoreMissing");
  }

  @Test
  void ancientDatesAreWrittenInTheChosenCalendar() throws IOException {
    String query = "SELECT DATE'0001-01-01' d, TIMESTAMP'1000-02-03 04:05:06.7' t";
    spark.conf().set("spark.sql.session.timeZone", "America/Los_Angeles");
    spark.conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", "EXCEPTION");
    assertThatThrownBy(() -> writing(query).parquet(table))
        .hasMessageContaining("datetimeRebaseModeInWrite");
    spark.conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", "LEGACY");
    writing(query).mode("overwrite").parquet(table);
    assertThat(ByteBuffer.wrap(statistics(0).getMin()).order(ByteOrder.LITTLE_ENDIAN).getInt())
        .isEqualTo(-719164);
    spark.conf().set("spark.sql.parquet.datetimeRebaseModeInRead", "EXCEPTION");
    assertThat(stored()).isEqualTo(rows(spark.sql(query)));
  }

  @Test
  void impalaTimestampsAreOnTheSessionsClockOnRequest() throws IOException {
    spark.conf().set("spark.sql.parquet.outputTimestampType", "INT96");
    writing("SELECT TIMESTAMP'2009-03-01 00:00:00' t").parquet(table);
    byte[] bytes = Files.readAllBytes(dataFiles().get(0));
    Path impala = folder.resolve("impala");
    Files.write(
        impala,
        new String(bytes, ISO_8859_1)
            .replace("spark.version", "other.version")
            .getBytes(ISO_8859_1));
    spark.conf().set("spark.sql.session.timeZone", "America/Los_Angeles");
    spark.conf().set("spark.sql.parquet.int96TimestampConversion", true);
    assertThat(rows(spark.read().parquet(impala.toString()).selectExpr("string(t)")))
        .containsExactly("[2009-03-01 00:00:00]");
    assertThat(rows(spark.read().parquet(table).selectExpr("string(t)")))
        .containsExactly("[2009-02-28 16:00:00]");
  }

  @Test
  void integersAreReadAsTheDeclaredTypeIfTheyFit() {
    writing("SELECT 100 a, 19724 b, DATE'2024-01-02' c, TIMESTAMP'1970-01-01 00:00:01' d, 300 e")
        .parquet(table);
    Dataset<Row> read =
        spark.read().schema("a TINYINT, b DATE, c INT, d BIGINT, e TINYINT").parquet(table);
    assertThat(rows(read.drop("e").where("a = 100 AND c = 19724")))
        .containsExactly("[100,2024-01-02,19724,1000000]");
    assertThatThrownBy(read::collect).hasMessageContainingAll("`e`", "cannot be read as TINYINT");
  }
}
