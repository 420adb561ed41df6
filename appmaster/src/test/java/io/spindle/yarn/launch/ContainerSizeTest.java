package io.spindle.yarn.launch;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.conf.Settings;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainerSizeTest {
  @ParameterizedTest
  @CsvSource({
    "spark.executor.memory, 1g, 1408",
    "spark.executor.memory, 8g, 9011",
    "spark.executor.memoryOverhead, 100, 1124",
    "spark.yarn.executor.memoryOverhead, 1g, 2048",
    "spark.executor.memoryOverheadFactor, 0.5, 1536",
    "spark.memory.offHeap.size, 1g, 1408",
  })
  void aContainerIsHeapAndOverhead(String key, String value, long mebibytes) {
    assertThat(ContainerSize.ofExecutor(new Settings(Map.of(key, value))).total())
        .isEqualTo(mebibytes);
  }

  @Test
  void theJvmsLimitsStayWithinTheContainer() throws IOException {
    JvmSpec jvm =
        JvmSpec.ofExecutor(
            new Settings(
                Map.of("spark.memory.offHeap.enabled", "true", "spark.memory.offHeap.size", "1g")));

    assertThat(jvm.size().total()).isEqualTo(1024 + 384 + 1024);
    assertThat(JvmOptions.of(jvm)).contains("-Xmx1024m", "-XX:MaxDirectMemorySize=1216m");
  }
}
