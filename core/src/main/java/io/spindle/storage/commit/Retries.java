package io.spindle.storage.commit;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/** Repeats steps that may be repeated, and waits. */
final class Retries {
  private static final int TRIES = 4;

  private Retries() {}

  /** An interrupt does not stop the step, and is kept for the caller. */
  static <T> T get(Supplier<T> step) {
    boolean interrupted = false;
    try {
      for (int tries = 1; ; tries++) {
        interrupted |= Thread.interrupted();
        try {
          return step.get();
        } catch (UncheckedIOException e) {
          if (tries == TRIES) {
            throw e;
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  static void run(Runnable step) {
    Boolean unused =
        get(
            () -> {
              step.run();
              return true;
            });
  }

  /** Waits longer the longer something has taken, so that short waits end soon. */
  static void pause(long startedAtNanos) {
    try {
      Thread.sleep(Math.min(200, 1 + (System.nanoTime() - startedAtNanos) / 4_000_000));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UncheckedIOException(new InterruptedIOException("A commit was interrupted."));
    }
  }
}
