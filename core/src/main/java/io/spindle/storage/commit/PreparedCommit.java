package io.spindle.storage.commit;

import io.spindle.storage.Storage;

/**
 * A commit as a catalog sees it. The catalog stores its own part beforehand, and that part holds
 * from the commit point on, so files and catalog cannot disagree.
 *
 * @param destination where the claim's folder is afterwards
 * @param confirmation the file that shows the commit once its marker has gone
 */
public record PreparedCommit(Claim claim, String destination, String confirmation) {
  /** What has become of a commit. */
  public enum Outcome {
    UNDECIDED,
    COMMITTED,
    ABORTED
  }

  /** Asks in the order in which the evidence moves, so that none is missed on its way. */
  public Outcome outcome(Storage storage) {
    boolean isHeld = storage.exists(claim.lock());
    if (!destination.equals(claim.folder())) {
      // Nobody may be sent to the new folder before it is there.
      new Recovery(storage).settle(claim.folder());
    }
    if (storage.exists(claim.in(destination).marker())) {
      return Outcome.COMMITTED;
    } else if (isHeld) {
      return Outcome.UNDECIDED;
    }
    return storage.exists(confirmation) ? Outcome.COMMITTED : Outcome.ABORTED;
  }

  /** Gives the writer some time, and then takes its lock away, upon which it starts again. */
  public Outcome decide(Storage storage) {
    long start = System.nanoTime();
    while (true) {
      Outcome outcome = outcome(storage);
      if (outcome != Outcome.UNDECIDED) {
        return outcome;
      } else if (System.nanoTime() - start > claim.patience().toNanos()
          || claim.staging().hasDeadOwner(storage)) {
        storage.delete(claim.lock());
      }
      Retries.pause(start);
    }
  }

  /** Carries out what is left of it. */
  public void finish(Storage storage) {
    new Recovery(storage).settle(destination);
  }
}
