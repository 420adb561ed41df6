package io.spindle.sql.orc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.sql.file.WithSession;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrcTest extends WithSession {
  private static final int ROWS = 5000;
  private static final String TYPE =
      "struct<id:bigint,c:char(5),s:string,x:double,m:decimal(10,2),d:date,t:timestamp,n:struct<a:int,b:string>,l:array<int>>";
  private static final String SAME_ROWS =
      """
      SELECT id, IF(id % 2 = 0, 'ab', 'cd') c, IF(id % 7 = 0, NULL, concat('s', id % 300)) s,
        IF(id = 1500, double('NaN'), id / 2) x, CAST(id / 100 AS DECIMAL(10,2)) m, date_from_unix_date(int(id)) d,
        timestamp_seconds(id * 3600 - 5000000) t, IF(id % 5 = 0, NULL, named_struct('a', int(id), 'b', 'b')) n,
        array(int(id)) l FROM range(5000)""";

  /** The rows of {@link #SAME_ROWS}, by orc-core alone. */
  private Path writeWithLibrary(String options) throws IOException {
    Configuration configuration = new Configuration(false);
    configuration.set("orc.row.index.stride", "1000");
    for (String option : options.split(" ", -1)) {
      configuration.set(
          option.substring(0, option.indexOf('=')), option.substring(option.indexOf('=') + 1));
    }
    TypeDescription type = TypeDescription.fromString(TYPE);
    Path file = folder.resolve("library.orc");
    RawLocalFileSystem local = new RawLocalFileSystem();
    local.initialize(java.net.URI.create("file:///"), configuration);
    try (Writer writer =
        OrcFile.createWriter(
            new org.apache.hadoop.fs.Path(file.toString()),
            OrcFile.writerOptions(configuration)
                .setSchema(type)
                .fileSystem(local)
                .useUTCTimestamp(true))) {
      VectorizedRowBatch batch = type.createRowBatch(500);
      for (int id = 0; id < ROWS; id++) {
        int row = batch.size++;
        ((LongColumnVector) batch.cols[0]).vector[row] = id;
        put(batch.cols[1], row, id % 2 == 0 ? "ab" : "cd");
        put(batch.cols[2], row, "s" + id % 300);
        batch.cols[2].noNulls = false;
        batch.cols[2].isNull[row] = id % 7 == 0;
        ((DoubleColumnVector) batch.cols[3]).vector[row] = id == 1500 ? Double.NaN : id / 2.0;
        ((DecimalColumnVector) batch.cols[4]).vector[row].setFromLongAndScale(id, 2);
        ((LongColumnVector) batch.cols[5]).vector[row] = id;
        ((TimestampColumnVector) batch.cols[6]).time[row] = (id * 3600L - 5_000_000) * 1000;
        StructColumnVector struct = (StructColumnVector) batch.cols[7];
        struct.noNulls = false;
        struct.isNull[row] = id % 5 == 0;
        ((LongColumnVector) struct.fields[0]).vector[row] = id;
        put(struct.fields[1], row, "b");
        ListColumnVector list = (ListColumnVector) batch.cols[8];
        list.offsets[row] = list.childCount++;
        list.lengths[row] = 1;
        ((LongColumnVector) list.child).vector[row] = id;
        if (batch.size == batch.getMaxSize()) {
          writer.addRowBatch(batch);
          batch.reset();
        }
      }
    }
    return file;
  }

  private static void put(ColumnVector strings, int row, String value) {
    ((BytesColumnVector) strings).setVal(row, value.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "orc.create.index=false",
        "orc.create.index=false orc.stripe.row.count=1500",
        "orc.row.index.stride=0 orc.compress=NONE",
        "orc.write.format=0.11 orc.compress=ZLIB",
        "orc.write.format=UNSTABLE-PRE-2.0",
        "orc.compress=SNAPPY orc.compress.size=512 orc.buffer.size.enforce=true",
        "orc.compress=LZ4 orc.encoding.strategy=COMPRESSION orc.compression.strategy=COMPRESSION",
        "orc.compress=LZO orc.dictionary.key.threshold=0",
        "orc.dictionary.key.threshold=1 orc.dictionary.implementation=hash orc.column.encoding.direct=c",
        "orc.bloom.filter.columns=id,s,m orc.proleptic.gregorian=true",
        "orc.stripe.row.count=1500 orc.block.size=4096 orc.block.padding.tolerance=1 orc.stripe.size=4096"
      })
  void filesOfTheLibraryAreReadUnderEveryOption(String options) throws IOException {
    String file = writeWithLibrary(options).toString();
    spark.conf().set("spark.sql.files.maxPartitionBytes", 4000);
    spark.conf().set("spindle.sql.batchSize", 700);
    Dataset<Row> expected = spark.sql(SAME_ROWS);
    Dataset<Row> read = spark.read().schema(expected.schema()).orc(file);
    for (String filter :
        List.of(
            "true",
            "id > 4010",
            "id IN (5, 3500)",
            "c = 'ab' AND id < 9",
            "s IS NULL",
            "s = 's99'",
            "x > 9000",
            "m BETWEEN 19.99 AND 20.01",
            "d = DATE'1980-01-01'",
            "t < TIMESTAMP'1969-11-05 00:00:00'")) {
      assertThat(rows(read.where(filter)))
          .as(filter)
          .isNotEmpty()
          .isEqualTo(rows(expected.where(filter)));
    }
    assertThat(rows(read.where("id >= 3000").select("n.b")))
        .isEqualTo(rows(expected.where("id >= 3000").select("n.b")));
    assertThat(read.count()).isEqualTo(ROWS);
    assertThat(read.join(spark.range(100), "id").count()).isEqualTo(100);
    assertThat(spark.read().orc(file).where("c = 'ab'").count()).isEqualTo(ROWS / 2);
  }

  @Test
  void aFileOfHive11HasItsMagicOnlyAtTheStart() throws IOException {
    Path file = writeWithLibrary("orc.write.format=0.11");
    byte[] bytes = Files.readAllBytes(file);
    int start = bytes.length - 1 - bytes[bytes.length - 1];
    byte[] postScript =
        OrcProto.PostScript.parseFrom(Arrays.copyOfRange(bytes, start, bytes.length - 1))
            .toBuilder()
            .clearMagic()
            .clearVersion()
            .clearWriterVersion()
            .build()
            .toByteArray();
    Files.write(
        file,
        ByteBuffer.allocate(start + postScript.length + 1)
            .put(bytes, 0, start)
            .put(postScript)
            .put((byte) postScript.length)
            .array());
    assertThat(spark.read().orc(file.toString()).where("id > 10").count()).isEqualTo(ROWS - 11);
  }

  @Test
  void columnsAreConvertedToTheDeclaredTypes() {
    writing(
            "SELECT 1.5D a, 1.5D b, 2.25 c, 2.25 d, '7' e, DATE'2024-01-02' f, TIMESTAMP'2024-01-02 03:04:05' g")
        .orc(table);
    assertThat(
            rows(
                spark
                    .read()
                    .schema(
                        "a FLOAT, b DECIMAL(5,2), c DOUBLE, d DECIMAL(2,1), e INT, f TIMESTAMP, g DATE")
                    .orc(table)))
        .isEqualTo(
            rows(
                spark.sql(
                    "SELECT 1.5F, 1.50, 2.25D, 2.3, 7, TIMESTAMP'2024-01-02', DATE'2024-01-02'")));
  }

  @Test
  void columnsAreMatchedByPositionOnRequest() {
    writing("SELECT 1 a, named_struct('p', 2, 'q', 3) b").orc(table);
    DataFrameReader reader = spark.read().schema("x INT, y STRUCT<r: INT, p: INT>");
    assertThat(rows(reader.orc(table).selectExpr("x", "y.p"))).containsExactly("[null,null]");
    spark.conf().set("orc.force.positional.evolution", true);
    assertThat(rows(reader.orc(table).selectExpr("x", "y.p"))).containsExactly("[1,2]");
    assertThat(rows(reader.orc(table).selectExpr("y.p"))).containsExactly("[2]");
    assertThat(
            rows(
                reader
                    .option("orc.force.positional.evolution.level", 2)
                    .orc(table)
                    .selectExpr("y.p")))
        .containsExactly("[3]");
  }

  @Test
  void theWriterObeysTheOptionsOfTheLibrary() throws IOException {
    spark.conf().set("orc.write.format", "0.11");
    spark
        .range(0, 10, 1, 1)
        .write()
        .option("orc.create.index", false)
        .option("orc.compress", "zlib")
        .orc(table);
    Path file =
        allFiles().stream()
            .filter(each -> each.toString().endsWith(".zlib.orc"))
            .findAny()
            .orElseThrow();
    try (org.apache.orc.Reader reader =
        OrcFile.createReader(
            new org.apache.hadoop.fs.Path(file.toString()),
            OrcFile.readerOptions(new Configuration()))) {
      assertThat(reader.getFileVersion()).isEqualTo(OrcFile.Version.V_0_11);
      assertThat(reader.getRowIndexStride()).isZero();
      assertThat(reader.getCompressionKind()).isEqualTo(CompressionKind.ZLIB);
    }
  }

  @Test
  void zerosKeepTheirSignAndDecimalsTheirDigits() {
    String query =
        "SELECT IF(id = 0, 0D, -0D) z, CAST(-9223372036854775808 + id AS DECIMAL(38,0)) a, CAST(id / 1000 AS DECIMAL(38,37)) b, CAST(id / 1000 AS DECIMAL(20,3)) c FROM range(3)";
    writing(query).orc(table);
    assertThat(rows(spark.read().orc(table))).isEqualTo(rows(spark.sql(query)));
  }

  private static final String TIMES =
      """
      SELECT id, timestamp_micros(element_at(array(1730622600000001, 1730626200000001, -1500000, -30000000000123456, 0, NULL), int(id % 6) + 1)) t,
        date_from_unix_date(int(id * 3000 - 719162)) d, TIMESTAMP_NTZ'2024-03-10 02:30:00.5' ntz, concat('s', id % 3) s,
        CAST(id / 8 AS DECIMAL(30,3)) m, map('k', array(id, NULL)) nested, id % 2 = 0 even FROM range(0, 250, 1, 1)""";

  /** Among them both instants that a clock in Los Angeles showed as 01:30 on 3 November 2024. */
  @Test
  void timestampsAreTheSameInstantsInAnyZone() {
    TimeZone own = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("America/Los_Angeles"));
      writing(TIMES).orc(table);
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kolkata"));
      assertThat(rows(spark.read().orc(table))).isEqualTo(rows(spark.sql(TIMES)));
    } finally {
      TimeZone.setDefault(own);
    }
  }

  /** The first release wrote it from {@link #TIMES} in Los Angeles, with row groups of 100. */
  @Test
  void aFileOfTheFirstReleaseIsReadAsBefore() throws Exception {
    Dataset<Row> read =
        spark
            .read()
            .orc(Path.of(getClass().getResource("/released/los-angeles.orc").toURI()).toString());
    for (String filter :
        List.of("true", "id > 210", "t < TIMESTAMP'1970-01-01' AND id BETWEEN 120 AND 130")) {
      assertThat(rows(read.where(filter))).isEqualTo(rows(spark.sql(TIMES).where(filter)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "zstd"})
  void rowGroupsAfterTheLastValueOfAColumnAreRead(String codec) {
    String query =
        "SELECT id, IF(id < 2048, double(id), NULL) x, IF(id < 1024, md5(string(id)), '') s FROM range(6000)";
    writing(query)
        .option("compression", codec)
        .option("orc.row.index.stride", 1024)
        .option("orc.dictionary.key.threshold", 0)
        .option("orc.compress.size", 1024)
        .option("orc.buffer.size.enforce", true)
        .orc(table);
    spark.conf().set("spark.sql.files.maxPartitionBytes", 2000);
    for (String filter : List.of("true", "id > 5500", "id IN (1, 3500, 5999)")) {
      assertThat(rows(spark.read().orc(table).where(filter)))
          .isEqualTo(rows(spark.sql(query).where(filter)));
    }
  }
}
