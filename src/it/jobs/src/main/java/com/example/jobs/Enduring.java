package com.example.jobs;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Takes a marker directory and directories to write under. Each time the test leaves the marker
 * {@code roundN}, it writes and reads there, until the third time.
 */
public final class Enduring {
  private Enduring() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      // After a restart, this goes on with the round that is next.
      for (long round = markers.count("done") + 1; round <= 3; round++) {
        markers.await("round" + round, 1);
        String kind = "task" + round;
        List<String> results = new ArrayList<>();
        for (String parent : List.of(args).subList(1, args.length)) {
          Path output = new Path(parent, UUID.randomUUID().toString());
          context.parallelize(List.of("a", "b", "a"), 2).saveAsTextFile(output.toString());
          Map<String, Integer> counts =
              context
                  .textFile(output.toString())
                  .mapToPair(word -> new Tuple2<>(word, 1))
                  .reduceByKey(Integer::sum)
                  .collectAsMap();
          String owner =
              output
                  .getFileSystem(context.hadoopConfiguration())
                  .getFileStatus(new Path(output, "part-00000"))
                  .getOwner();
          results.add(owner + " " + new TreeMap<>(counts));
        }
        context
            .parallelize(List.of(1), 1)
            .foreach(number -> markers.leave(kind, describeCredentials()));
        markers.leave("done", String.join(", ", results));
      }
    }
  }

  private static String describeCredentials() throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    return "keytab="
        + new File("__spindle_keytab__").exists()
        + " kinds="
        + user.getTokens().stream()
            .map(token -> token.getKind().toString())
            .distinct()
            .sorted()
            .toList();
  }
}
