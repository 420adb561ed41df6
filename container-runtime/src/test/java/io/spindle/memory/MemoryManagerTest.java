package io.spindle.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.conf.Settings;
import io.spindle.task.MemoryAccount;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MemoryManagerTest {
  private static final long MIB = 1 << 20;

  private final MemoryManager manager =
      new MemoryManager(new MemoryLayout(1000 * MIB, 1000 * MIB, 1000 * MIB, 500 * MIB));
  private int cachedBlocks;

  private final Evictor evictor =
      spared -> {
        if (cachedBlocks == 0) {
          return false;
        }
        cachedBlocks--;
        manager.releaseStorage(100 * MIB);
        return true;
      };

  private TaskMemory startTask() {
    return manager.startTask(evictor, () -> {});
  }

  private boolean cacheBlock() {
    boolean granted = manager.acquireStorage(100 * MIB, 100 * MIB, 1, spared -> false);
    cachedBlocks += granted ? 1 : 0;
    return granted;
  }

  @Test
  void theLayoutsFollowTheFormulas() {
    assertThat(MemoryLayout.of(1300 * MIB, new Settings(Map.of())))
        .isEqualTo(new MemoryLayout(600 * MIB, 600 * MIB, 600 * MIB, 300 * MIB));
    assertThat(
            MemoryLayout.of(
                1000 * MIB, new Settings(Map.of("spark.storage.memoryFraction", "0.5"))))
        .isEqualTo(new MemoryLayout(610 * MIB, 160 * MIB, 450 * MIB, 450 * MIB));
  }

  @Test
  void executionEvictsStorageDownToItsProtectedPart() {
    IntStream.range(0, 10).forEach(i -> assertThat(cacheBlock()).isTrue());
    MemoryAccount account = startTask().openAccount();

    assertThat(account.tryHold(501 * MIB)).isFalse();
    assertThat(cachedBlocks).isEqualTo(10);
    assertThat(account.tryHold(500 * MIB)).isTrue();
    assertThat(cachedBlocks).isEqualTo(5);
  }

  @Test
  void storageNeverEvictsExecution() {
    TaskMemory task = startTask();
    assertThat(task.openAccount().tryHold(950 * MIB)).isTrue();

    assertThat(cacheBlock()).isFalse();
    task.close();
    assertThat(cacheBlock()).isTrue();
  }

  @Test
  void aTaskGetsNoMoreThanItsShareButAlwaysALittle() {
    TaskMemory task = startTask();
    IntStream.range(0, 3).forEach(i -> startTask());
    MemoryAccount account = task.openAccount();

    assertThat(account.tryHold(251 * MIB)).isFalse();
    assertThat(account.tryHold(250 * MIB)).isTrue();
    assertThat(task.openAccount().tryHold(MIB)).isTrue();
  }

  @Test
  @Timeout(20)
  void aLatecomerWaitsForHalfItsShare() throws Exception {
    MemoryAccount early = startTask().openAccount();
    assertThat(early.tryHold(1000 * MIB)).isTrue();
    CountDownLatch waiting = new CountDownLatch(1);
    MemoryAccount late = manager.startTask(evictor, waiting::countDown).openAccount();
    assertThat(late.tryHold(251 * MIB)).isFalse();

    CompletableFuture<Boolean> granted =
        CompletableFuture.supplyAsync(() -> late.tryHold(200 * MIB));
    waiting.await();
    assertThat(granted).isNotDone();
    early.shrinkTo(0);

    assertThat(granted.get()).isTrue();
  }
}
