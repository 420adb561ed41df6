package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final AtomicInteger RUNNING = new AtomicInteger();

  @Test
  void aTaskThatTakesEveryCoreRunsAlone() {
    try (LocalEngine engine = new LocalEngine("spark.task.cpus", "2")) {
      List<Integer> together =
          engine
              .range(6, 6)
              .map(
                  n -> {
                    int running = RUNNING.incrementAndGet();
                    Thread.sleep(20);
                    RUNNING.decrementAndGet();
                    return running;
                  })
              .collect();

      assertThat(together).containsOnly(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "spark.task.cpus,3,only 2 cores",
    "spark.io.encryption.enabled,true,does not encrypt",
    "spark.memory.fraction,1.5,between 0 and 1",
    "spark.serializer,com.example.Mine,are supported",
    "spark.driver.maxResultSize,1.5g,whole number"
  })
  void whatCannotBeHonouredIsRefusedByName(String key, String value, String reason) {
    assertThatThrownBy(() -> new LocalEngine(key, value).close())
        .hasMessageContainingAll(key, reason);
  }
}
