package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;

class ReleasedCheckpointTest extends LocalContextTest {
  @Test
  void aCheckpointOfFormat1Opens() throws Exception {
    JavaRDD<Object> records =
        sc.checkpointFile(getClass().getResource("/released/checkpoint-1").toURI().toString());

    assertThat(records.getNumPartitions()).isEqualTo(3);
    assertThat(records.collect().toArray()).isEqualTo(ReleasedRecords.all().toArray());
  }
}
