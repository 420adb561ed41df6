package io.spindle.sql.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.junit.jupiter.api.Test;

class PrintingTest extends ApiTestBase {
  private Dataset<Row> values() {
    return spark.sql(
        """
        SELECT * FROM VALUES
          ('a line\\nthat is longer than twenty', 1.50, array(1, NULL), map('k', struct(1E10, X'0AFF')), TIMESTAMP'2024-01-02 03:04:05.06'),
          ('日本', NULL, array(), NULL, NULL)
          AS t(text, amount, list, nested, at)""");
  }

  /** Without the line break that follows it. Spark prints through Scala's console. */
  private static String printed(Runnable print) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream original = System.out;
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      scala.Console.withOut(
          System.out,
          () -> {
            print.run();
            return true;
          });
    } finally {
      System.setOut(original);
    }
    return bytes.toString(UTF_8).replaceFirst("\n\\z", "");
  }

  @Test
  void showCutsAndAlignsCells() {
    assertThat(printed(values()::show))
        .isEqualTo(
            """
        +--------------------+------+---------+--------------------+--------------------+
        |                text|amount|     list|              nested|                  at|
        +--------------------+------+---------+--------------------+--------------------+
        |a line\\nthat is l...|  1.50|[1, NULL]|{k -> {1.0E10, [0...|2024-01-02 03:04:...|
        |                日本|  NULL|       []|                NULL|                NULL|
        +--------------------+------+---------+--------------------+--------------------+
        """);
  }

  @Test
  void showSaysWhenThereAreMoreRows() {
    assertThat(printed(() -> values().select("nested", "at").show(1, false)))
        .isEqualTo(
            """
        +------------------------+----------------------+
        |nested                  |at                    |
        +------------------------+----------------------+
        |{k -> {1.0E10, [0A FF]}}|2024-01-02 03:04:05.06|
        +------------------------+----------------------+
        only showing top 1 row""");
  }

  @Test
  void showCanListFieldsVertically() {
    assertThat(printed(() -> values().select("amount", "list").show(2, 20, true)))
        .isEqualTo(
            """
        -RECORD 0-----------
         amount | 1.50     \s
         list   | [1, NULL]\s
        -RECORD 1-----------
         amount | NULL     \s
         list   | []       \s
        """);
  }

  @Test
  void aSchemaPrintsAsATree() {
    assertThat(printed(values()::printSchema))
        .isEqualTo(
            """
        root
         |-- text: string (nullable = false)
         |-- amount: decimal(3,2) (nullable = true)
         |-- list: array (nullable = false)
         |    |-- element: integer (containsNull = true)
         |-- nested: map (nullable = true)
         |    |-- key: string
         |    |-- value: struct (valueContainsNull = false)
         |    |    |-- col1: double (nullable = false)
         |    |    |-- col2: binary (nullable = false)
         |-- at: timestamp (nullable = true)
        """);
    assertThat(values()).hasToString("[text: string, amount: decimal(3,2) ... 3 more fields]");
    assertThat(DataType.fromJson(values().schema().json())).isEqualTo(values().schema());
  }
}
