package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Bucket;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hadoop's S3 connector, added as a job's own jars. */
@Tag("s3a")
class S3aIT {
  @ParameterizedTest
  @ValueSource(strings = {"local", "client"})
  void textAndParquetAreWrittenAndReadBack(String mode) throws Exception {
    String jars;
    try (Stream<Path> files = Files.list(Spindle.CHECKOUT.resolve("src/it/target/hadoop-aws"))) {
      jars = files.map(jar -> "local:" + jar).collect(Collectors.joining(","));
    }
    try (Bucket bucket = new Bucket()) {
      Run run =
          Cluster.shared()
              .submit(mode)
              .with("--jars", jars)
              .conf("spark.hadoop.fs.s3a.endpoint", bucket.endpoint())
              .conf("spark.hadoop.fs.s3a.endpoint.region", "us-east-1")
              .conf("spark.hadoop.fs.s3a.path.style.access", true)
              .conf("spark.hadoop.fs.s3a.multiobjectdelete.enable", false)
              // The default chain of providers would go on to ask a cloud's metadata address.
              .conf(
                  "spark.hadoop.fs.s3a.aws.credentials.provider",
                  "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider")
              .conf("spark.hadoop.fs.s3a.access.key", "test")
              .conf("spark.hadoop.fs.s3a.secret.key", "test")
              .job("RoundTrip", "s3a://bucket/out")
              .run()
              .succeeds();

      assertThat(run.out()).isEqualTo("[a, b, c] 4950\n");
      assertThat(bucket.keys())
          .contains("out/text/_SUCCESS", "out/table/_SUCCESS")
          .noneMatch(key -> key.contains("_temporary"));
    }
  }
}
