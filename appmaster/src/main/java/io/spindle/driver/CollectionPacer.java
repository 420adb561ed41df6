package io.spindle.driver;

import java.util.concurrent.TimeUnit;

/**
 * Shuffles, broadcasts and cached partitions are deleted when the garbage collector finds that the
 * program has let go of them. A driver that allocates little may not collect for hours, so this
 * asks for a collection once enough have piled up, and never spends more than a hundredth of the
 * time on it.
 */
final class CollectionPacer {
  private static final int STAGES_BETWEEN = 50;
  private static final long BYTES_BETWEEN = 4L << 30;
  private static final int TIME_PER_COLLECTION = 100;

  private long stagesAtLast;
  private long bytesAtLast;
  private long notBefore = System.nanoTime() + TimeUnit.SECONDS.toNanos(3);

  /** Takes the totals of stages run and of shuffle bytes written. */
  void collectIfDue(long stages, long bytes) {
    long start = System.nanoTime();
    if ((stages - stagesAtLast >= STAGES_BETWEEN || bytes - bytesAtLast >= BYTES_BETWEEN)
        && start - notBefore >= 0) {
      System.gc();
      stagesAtLast = stages;
      bytesAtLast = bytes;
      notBefore = start + TIME_PER_COLLECTION * (System.nanoTime() - start);
    }
  }
}
