package io.spindle.task;

/** One consumer's share of its task's execution memory. A consumer that is refused must spill. */
public interface MemoryAccount {
  /**
   * Tries to hold at least {@code bytes} in all. The first few MiB are always granted, so that
   * every consumer can make progress. Cheap when the account already holds enough.
   */
  boolean tryHold(long bytes);

  /** Gives back what is held beyond {@code bytes}. */
  void shrinkTo(long bytes);
}
