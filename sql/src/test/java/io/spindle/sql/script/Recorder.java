package io.spindle.sql.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/**
 * Rewrites the answers in the scripts that it is given. {@code src/test/record} runs it on Spark.
 */
public final class Recorder {
  private Recorder() {}

  public static void main(String[] files) throws IOException {
    SparkSession spark = SparkSession.builder().getOrCreate();
    spark.sparkContext().setLogLevel("OFF");
    for (String file : files) {
      Answers answers = new Answers(spark, Map.of());
      List<String> blocks = new ArrayList<>();
      for (Script.Block block : Script.read(Path.of(file)).blocks()) {
        blocks.add(block.text(block.isOurs() ? block.answer() : block.run(answers)));
      }
      Files.writeString(Path.of(file), String.join("\n", blocks));
    }
    spark.stop();
  }
}
