package io.spindle.shuffle.protocol;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.ScheduledFuture;
import java.time.Duration;

/**
 * Notices that a peer has shown no sign of life for a time. It counts its own ticks rather than
 * read a clock, so a long pause of this JVM is not blamed on the peer. Confined to one event loop.
 */
public final class SilenceTimer {
  private static final int TICKS_PER_TIMEOUT = 8;

  private final ScheduledFuture<?> ticking;
  private boolean heard = true;
  private int silentTicks;

  /** Runs {@code onQuiet} after each silent eighth of the timeout, and then {@code onTimeout}. */
  public SilenceTimer(EventExecutor loop, Duration timeout, Runnable onQuiet, Runnable onTimeout) {
    long tick = Math.max(1, timeout.toMillis() / TICKS_PER_TIMEOUT);
    ticking = loop.scheduleWithFixedDelay(() -> tick(onQuiet, onTimeout), tick, tick, MILLISECONDS);
  }

  private void tick(Runnable onQuiet, Runnable onTimeout) {
    if (heard) {
      heard = false;
      silentTicks = 0;
    } else if (++silentTicks < TICKS_PER_TIMEOUT) {
      onQuiet.run();
    } else {
      silentTicks = 0;
      onTimeout.run();
    }
  }

  /** Starts the wait afresh. */
  public void reset() {
    heard = true;
  }

  public void stop() {
    ticking.cancel(false);
  }
}
