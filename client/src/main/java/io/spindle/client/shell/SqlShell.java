package io.spindle.client.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.parse.Script;
import java.io.IOException;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** The program that the shell's driver runs. */
public final class SqlShell {
  static final String FROM_SCRIPT = "script";
  static final String FROM_INPUT = "input";

  private SqlShell() {}

  /**
   * @param args where the statements come from, the script, the database, whether to print headers,
   *     and then the names and values of variables
   */
  public static void main(String[] args) throws IOException {
    Map<String, String> variables = new HashMap<>();
    for (int i = 4; i < args.length; i += 2) {
      variables.put(args[i], args[i + 1]);
    }
    boolean succeeded = true;
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      PrintStream out = new PrintStream(new java.io.BufferedOutputStream(System.out), false, UTF_8);
      Runner runner = new Runner(spark, variables, out);
      if (!args[2].isEmpty() && !runner.run("USE " + args[2], false, false)) {
        succeeded = false;
      } else if (args[0].equals(FROM_INPUT) && Console.isTerminal()) {
        new Console(spark, runner).run();
      } else {
        String script =
            args[0].equals(FROM_SCRIPT) ? args[1] : new String(System.in.readAllBytes(), UTF_8);
        for (Iterator<String> rest = Script.of(script).statements().iterator();
            succeeded && rest.hasNext(); ) {
          succeeded = runner.run(rest.next(), false, Boolean.parseBoolean(args[3]));
        }
      }
    }
    if (!succeeded) {
      System.exit(1);
    }
  }
}
