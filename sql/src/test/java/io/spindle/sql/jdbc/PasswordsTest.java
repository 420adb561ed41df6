package io.spindle.sql.jdbc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PasswordsTest {
  private static MariaDb server;
  private static String url;
  @TempDir Path folder;

  @BeforeAll
  static void startServer(@TempDir Path home) throws Exception {
    server = new MariaDb(home);
    url = server.url("mariadb", "spindle");
    try (Connection connection = DriverManager.getConnection(server.url("mariadb", "root"));
        Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE t (n int); GRANT ALL ON shop.* TO spindle@localhost IDENTIFIED BY 'hunter2'");
    }
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  private SparkSession session(String keys) {
    return builder(keys).getOrCreate();
  }

  private SparkSession.Builder builder(String keys) {
    return SparkSession.builder()
        .master("local[1]")
        .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
        .config("spindle.sql.catalog.keys", folder.resolve(keys).toString());
  }

  @Test
  void theCatalogHoldsNoPasswordAndItsCreatorReadsOn() throws IOException {
    try (SparkSession spark = session("keys")) {
      spark.sql(
          "CREATE TABLE a USING jdbc OPTIONS (url '%s', password 'hunter2', dbtable 't')"
              .formatted(url));
      spark.sql(
          "CREATE TABLE b USING jdbc OPTIONS (url '%s&password=hunter2', dbtable 't')"
              .formatted(url));
      spark.sql("CREATE TABLE c (n int) USING csv OPTIONS (fs.s3a.secret.key 'hunter2')");
    }
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("hunter2");
      }
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("keys"))))
        .isEqualTo("rwx------");
    try (SparkSession spark = session("keys")) {
      spark.sql("INSERT INTO a VALUES (1)");
      spark.sql("INSERT INTO c SELECT * FROM b");
      assertThat(spark.table("c").count()).isEqualTo(1);
      for (String question :
          List.of(
              "DESCRIBE EXTENDED a",
              "SHOW CREATE TABLE b",
              "SHOW CREATE TABLE c",
              "SET my.pwd=hunter2",
              "SET",
              "EXPLAIN EXTENDED SELECT * FROM b WHERE string(n) = 'x?passwd=hunter2'")) {
        assertThat(spark.sql(question).collectAsList().toString())
            .as(question)
            .contains("(redacted)")
            .doesNotContain("hunter2", "aes-gcm");
      }
    }
    try (SparkSession spark = session("other")) {
      assertThatThrownBy(() -> spark.table("a").count())
          .hasMessageContainingAll("password", "spindle.sql.catalog.keys");
      spark.sql("DROP TABLE a");
      spark.sql("DROP TABLE c");
    }
  }

  @Test
  void propertiesKeysAndLaterSettingsAreInNoFileOrPlan() throws IOException {
    Path events = Files.createDirectory(folder.resolve("events"));
    try (SparkSession spark =
        builder("keys")
            .config("spark.eventLog.enabled", true)
            .config("spark.eventLog.dir", events.toUri().toString())
            .getOrCreate()) {
      spark.sql("CREATE DATABASE d WITH DBPROPERTIES ('password' = 'hunter2')");
      spark.sql(
          "CREATE TABLE p USING csv TBLPROPERTIES ('pwd' = 'hunter2', 'a' = 'b') AS SELECT 1 n");
      spark.sql("ALTER TABLE p SET TBLPROPERTIES ('fs.s3a.secret.key' = 'hunter2')");
      spark.sql("CREATE VIEW v TBLPROPERTIES ('password' = 'hunter2') AS SELECT 1 n");
      assertThat(spark.catalog().getTableProperties("p"))
          .containsAllEntriesOf(Map.of("pwd", "hunter2", "fs.s3a.secret.key", "hunter2", "a", "b"));
      spark.sql("SET my.password=hunter2-later");
      String later = "SELECT concat(id, '${my.password}') FROM range(2)";
      String ciphers =
          "SELECT try_aes_decrypt(aes_encrypt(string(id), 'hunter2hunter2xx'), 'hunter2hunter2xx') FROM range(2)";
      assertThat(spark.sql(later).first().getString(0)).isEqualTo("0hunter2-later");
      assertThat(spark.sql(ciphers).collectAsList()).hasSize(2);
      for (String question :
          List.of(
              "DESCRIBE DATABASE EXTENDED d",
              "DESCRIBE EXTENDED p",
              "SHOW TBLPROPERTIES p",
              "SHOW CREATE TABLE v",
              "EXPLAIN EXTENDED " + later,
              "EXPLAIN EXTENDED " + ciphers)) {
        assertThat(spark.sql(question).collectAsList().toString())
            .as(question)
            .contains("(redacted)")
            .doesNotContain("hunter2", "aes-gcm");
      }
    }
    StringBuilder stored = new StringBuilder();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        try (InputStream in = Files.newInputStream(file)) {
          InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in;
          stored.append(new String(plain.readAllBytes(), ISO_8859_1).replaceAll("\\P{Print}", " "));
        }
      }
    }
    assertThat(stored).contains("aes_encrypt(", "concat text(").doesNotContain("hunter2");
    try (SparkSession spark = session("other")) {
      assertThat(spark.table("p").count()).isEqualTo(1);
      assertThat(spark.catalog().getTableProperties("p").get("pwd")).contains("(redacted)");
    }
  }

  @Test
  void errorsQuoteNoPassword() {
    try (SparkSession spark = session("keys")) {
      for (String statement :
          List.of(
              "CREATE TABLE a USING jdbc OPTIONS (user 'a' password 'hunter2')",
              "CREATE TABLE a USING jdbc OPTION (password '" + "hunter2".repeat(20) + "' x",
              "CREATE TABLE a USING jdbc OPTIONS (password '" + "hunter2".repeat(20) + "' x)",
              "CREATE TABLE a USING jdbc password 'hunter2'",
              "CREATE TABLE a USING jdbc OPTIONS (password 'hunter2)",
              "CREATE TABLE a USING jdbc OPTIONS (url 'jdbc:postgresql://127.0.0.1:x/d?password=hunter2', dbtable 't')")) {
        assertThat(
                org.assertj.core.util.Throwables.getStackTrace(
                    catchThrowable(() -> spark.sql(statement))))
            .as(statement)
            .doesNotContain("unter2");
      }
    }
  }

  /** The files are those that 552ce6c wrote, but for the address of the database. */
  @Test
  void aReleasedTableWithItsPasswordInClearOpens() throws IOException {
    restore("released-version.json", "versions/000000000001.json");
    restore("released-table.json", "tables/c07c6d51-2919-4a70-9f9f-6879d36c53e3.json");
    try (SparkSession spark = session("keys")) {
      assertThat(spark.table("old").collectAsList().toString()).isEqualTo("[[7]]");
    }
  }

  private void restore(String resource, String name) throws IOException {
    Path file = folder.resolve("warehouse/_spindle.catalog").resolve(name);
    Files.createDirectories(file.getParent());
    try (InputStream in = getClass().getResourceAsStream(resource)) {
      Files.writeString(
          file, new String(in.readAllBytes(), UTF_8).replaceFirst("jdbc:postgresql:[^\"]*", url));
    }
  }
}
