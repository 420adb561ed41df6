package io.spindle.it.commit;

import static io.spindle.it.commit.Faults.SCRIPT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Compares one kind of write, with a fault in it, with the same write undisturbed. */
final class Trial {
  /** Linux gives no process this id. */
  private static final String DEAD = "99999999";

  private final SparkSession spark;
  private final FileSystem files;
  private final Path warehouse;
  private final Write write;
  private final Random random;

  /** What every reader sees before the write, after it, and after it has run twice. */
  private final List<Map<String, List<String>>> states = new ArrayList<>();

  private final List<String> operations;
  private final boolean isRepeatable;

  Trial(SparkSession spark, Path warehouse, Write write, Random random) throws IOException {
    this.spark = spark;
    this.files = warehouse.getFileSystem(spark.sparkContext().hadoopConfiguration());
    this.warehouse = warehouse;
    this.write = write;
    this.random = random;
    reset();
    states.add(observe());
    SCRIPT.arm(Faults.Kind.BEFORE, -1);
    run();
    operations = SCRIPT.disarm();
    states.add(observe());
    isRepeatable = catchThrowable(this::run) == null;
    states.add(observe());
    assertThat(states.get(1)).isNotEqualTo(states.get(0));
  }

  List<String> operations() {
    return operations;
  }

  void check(Faults.Kind kind, int position) throws IOException {
    reset();
    SCRIPT.arm(kind, position);
    Throwable failure = catchThrowable(this::run);
    List<String> seen = SCRIPT.disarm();
    String what =
        "%s, with the fault %s at %d, %s, which gave %s"
            .formatted(
                write, kind, position, seen.get(Math.min(position, seen.size() - 1)), failure);
    // A writer on another machine is not known to be dead, and others have to outwait it.
    if (random.nextInt(40) > 0) {
      declareWritersDead();
    }
    boolean mayHaveCommitted =
        failure == null
            || kind == Faults.Kind.KILL
            || String.valueOf(failure.getMessage()).contains("committed");
    int first = failure == null ? 1 : 0;
    int last = mayHaveCommitted ? 1 : 0;
    // Either a reader or the next run comes first, and has to recover.
    if (random.nextInt(4) > 0) {
      Map<String, List<String>> state = observe();
      assertThat(state).as(what).isIn(states.subList(first, last + 1));
      first = states.indexOf(state);
      last = first;
    }
    Throwable again = catchThrowable(this::run);
    if (again != null && (isRepeatable || last == 0)) {
      throw new AssertionError("The next run failed after " + what, again);
    }
    assertThat(observe())
        .as("the next run after " + what)
        .isIn(states.subList(first + 1, last + 2));
  }

  private void run() {
    write.action().accept(spark, folderOf("t"));
  }

  private String folderOf(String table) {
    return new Path(warehouse, table).toString();
  }

  private void reset() throws IOException {
    files.delete(warehouse, true);
    write.setUp().forEach(statement -> spark.sql(statement.replace("%s", folderOf("t"))));
  }

  private void declareWritersDead() throws IOException {
    for (FileStatus owner : files.globStatus(new Path(warehouse, "*/_spindle-writes/*/_owner"))) {
      String process;
      try (InputStream in = files.open(owner.getPath())) {
        process = new String(in.readAllBytes(), UTF_8);
      }
      try (OutputStream out = files.create(owner.getPath())) {
        out.write(process.replaceFirst("\\d+$", DEAD).getBytes(UTF_8));
      }
    }
  }

  /** In a random order, since any of them may be the one to find an unfinished commit. */
  private Map<String, List<String>> observe() {
    Map<String, Supplier<List<String>>> readers = new TreeMap<>();
    for (String table : write.name().contains("RENAME") ? List.of("t", "u") : List.of("t")) {
      readers.put(table + " by name", () -> rowsOf(spark.table(table)));
      readers.put(table + "'s partitions", () -> rowsOf(spark.sql("SHOW PARTITIONS " + table)));
    }
    for (String pattern : List.of("", "/*", "/p=*", "/*/*", "/p=2", "-own")) {
      readers.put("path" + pattern, () -> rowsOf(spark.read().text(folderOf("t") + pattern)));
    }
    readers.put("from above", () -> rowsOf(spark.read().text(warehouse + "/t*/part-*")));
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    readers.put(
        "textFile",
        () -> context.textFile(folderOf("t") + "/{part,p=}*").collect().stream().sorted().toList());
    List<String> order = new ArrayList<>(readers.keySet());
    Collections.shuffle(order, random);
    Map<String, List<String>> state = new TreeMap<>();
    order.forEach(reader -> state.put(reader, orNothing(readers.get(reader))));
    return state;
  }

  private static List<String> rowsOf(Dataset<Row> rows) {
    return rows.collectAsList().stream().map(Row::toString).sorted().toList();
  }

  private static List<String> orNothing(Supplier<List<String>> reader) {
    try {
      return reader.get();
    } catch (Exception e) {
      String message = String.valueOf(e.getMessage());
      if (message.contains("TABLE_OR_VIEW_NOT_FOUND")) {
        return List.of("no table");
      } else if (message.matches(
          "(?s).*(PATH_NOT_FOUND|not partitioned|matches 0 files|does not exist).*")) {
        return List.of();
      }
      throw e;
    }
  }
}
