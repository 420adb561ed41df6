package io.spindle.storage.commit;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One write to a folder, on the driver. Closing it without a commit aborts it. */
public final class Transaction implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Transaction.class);
  private static final int MOST_ROUNDS = 16;

  private final Storage storage;
  private final Staging staging;
  private final ScheduledExecutorService heartbeat;

  /** The folders that go again if it aborts. */
  private final Set<String> created = ConcurrentHashMap.newKeySet();

  private final List<Changes> tries = new ArrayList<>();
  private @Nullable Claim claim;
  private boolean mayHaveCommitted;

  private Transaction(Storage storage, Staging staging) {
    this.storage = storage;
    this.staging = staging;
    this.heartbeat =
        Executors.newSingleThreadScheduledExecutor(
            work -> {
              Thread thread = new Thread(work, "write-heartbeat");
              thread.setDaemon(true);
              return thread;
            });
  }

  /**
   * @param writeId letters, digits and hyphens that no other write to the folder has. If it is from
   *     {@link #newAttemptNumber}, Hadoop's staging folder of that application attempt belongs to
   *     this write
   */
  public static Transaction begin(Storage storage, String folder, String writeId) {
    boolean isNew = !exists(storage, folder);
    Transaction transaction = new Transaction(storage, new Staging(folder, writeId));
    try {
      if (isNew) {
        transaction.created.add(folder);
      }
      transaction.staging.create(storage, isNew);
      long period = Staging.HEARTBEAT.toMillis();
      var unused =
          transaction.heartbeat.scheduleWithFixedDelay(
              transaction::showLife, period, period, TimeUnit.MILLISECONDS);
      return transaction;
    } catch (RuntimeException e) {
      transaction.close();
      throw e;
    }
  }

  /** Larger than any that Hadoop or Spark gives to an application's attempt. */
  public static int newAttemptNumber() {
    return ThreadLocalRandom.current().nextInt(1_000_000, Integer.MAX_VALUE);
  }

  /** A change that stages nothing. */
  public static void run(Storage storage, String folder, Consumer<Changes> plan) {
    try (Transaction transaction = begin(storage, folder, UUID.randomUUID().toString())) {
      transaction.commit(plan);
    }
  }

  /** Whether something is at a location, other than a folder that only uncommitted writes made. */
  public static boolean exists(Storage storage, String location) {
    Entry found = storage.find(location);
    if (found == null || !found.isFolder() || !Staging.isAnyIn(location, storage)) {
      return found != null && storage.exists(location);
    }
    return holdsFiles(storage, location);
  }

  /** Whether a file is at or below a location, once its commits have been carried out. */
  public static boolean holdsFiles(Storage storage, String location) {
    Entry found = storage.find(location);
    if (found != null && found.isFolder()) {
      new Recovery(storage).settle(location);
    }
    return found != null && holdsFiles(storage, found);
  }

  static boolean holdsFiles(Storage storage, Entry entry) {
    return !entry.isFolder()
        || storage.listIfPresent(entry.location()).stream()
            .anyMatch(child -> !Staging.isStagingArea(child) && holdsFiles(storage, child));
  }

  /** Where tasks write. Each should make a folder of its own there. */
  public String staging() {
    return staging.location();
  }

  /** Removes a task's folder, and whatever it made again if it has outlived its write. */
  public static void discard(Storage storage, String taskFolder) {
    storage.delete(taskFolder);
    storage.deleteIfEmpty(Locations.parentOf(taskFolder));
    storage.deleteIfEmpty(Locations.parentOf(Locations.parentOf(taskFolder)));
  }

  private void showLife() {
    try {
      staging.showLife(storage);
    } catch (UncheckedIOException e) {
      LOG.warn("Could not show that the write to {} is alive.", staging.target(), e);
    }
  }

  /**
   * If it throws, the folder is as it was, unless the message says that the commit holds or may.
   *
   * @param plan runs while no other writer can commit, perhaps more than once, and may refuse by
   *     throwing
   */
  public void commit(Consumer<Changes> plan) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Claim own = new Claim(staging.target(), staging.writeId(), round);
      claim = own;
      checkIntact();
      new Lock(storage, own).acquire();
      checkIntact();
      removeAbandoned(own);
      Changes changes = new Changes(storage, own, created);
      tries.add(changes);
      plan.accept(changes);
      Journal journal = changes.prepare();
      journal.write(own, storage);
      if (decide(own, journal)) {
        finish(own, journal);
        tidy(() -> tries.forEach(Changes::unlock));
        changes.followUps().forEach(this::tidy);
        return;
      }
    }
    throw new SpindleException(
        ErrorCode.COMMIT_FAILED,
        "Nothing was written to %s, because other writers kept taking its lock. Run the write again."
            .formatted(staging.target()));
  }

  private void checkIntact() {
    if (!staging.isIntact(storage)) {
      throw new SpindleException(
          ErrorCode.COMMIT_FAILED,
          "Nothing was written to %s, because the folder was moved or cleared while the job ran. Run the write again."
              .formatted(staging.target()));
    }
  }

  private void removeAbandoned(Claim own) {
    try {
      List<Entry> entries = storage.list(Staging.allIn(own.folder()));
      Entry lock =
          entries.stream()
              .filter(each -> each.location().equals(own.lock()))
              .findAny()
              .orElse(null);
      for (Entry entry : entries) {
        Staging other = new Staging(own.folder(), entry.name().substring(1));
        if (lock != null
            && entry.isFolder()
            && !other.equals(staging)
            && other.isAbandoned(entry, lock.modified(), storage)
            && Claim.committedIn(own.folder(), storage).isEmpty()) {
          other.remove(storage);
        }
      }
    } catch (UncheckedIOException e) {
      LOG.warn("Could not remove what dead writers left in {}.", own.folder(), e);
    }
  }

  /** The commit point. False if another writer had taken the lock away. */
  private boolean decide(Claim own, Journal journal) {
    mayHaveCommitted = true;
    try {
      storage.move(own.lock(), own.marker());
      return true;
    } catch (RuntimeException failure) {
      boolean wasHeld;
      try {
        wasHeld = Retries.get(() -> storage.exists(own.lock()));
        // A rename that is still under way fails without its source, so the answer then stands.
        Retries.run(() -> storage.delete(own.lock()));
        if (Retries.get(() -> hasCommitted(own, journal))) {
          return true;
        }
      } catch (UncheckedIOException e) {
        failure.addSuppressed(e);
        throw unknown(failure);
      }
      mayHaveCommitted = false;
      if (wasHeld) {
        throw failure;
      }
      return false;
    }
  }

  private boolean hasCommitted(Claim own, Journal journal) {
    if (storage.exists(own.marker())) {
      return true;
    } else if (storage.exists(own.journal())) {
      return false;
    } else if (journal.moves().isEmpty() || !storage.exists(journal.moves().get(0).to())) {
      throw unknown(null);
    }
    return true;
  }

  private SpindleException unknown(@Nullable Throwable cause) {
    return new SpindleException(
        ErrorCode.COMMIT_FAILED,
        "It is not known whether the write to %s has committed. The table has all of it or none: read it before you repeat an append."
            .formatted(staging.target()),
        cause);
  }

  private void finish(Claim own, Journal journal) {
    heartbeat.shutdown();
    Recovery recovery = new Recovery(storage);
    Claim done;
    try {
      done = Retries.get(() -> recovery.carryOut(own, journal));
    } catch (UncheckedIOException e) {
      throw new SpindleException(
          ErrorCode.COMMIT_FAILED,
          "The write to %s has committed, so do not repeat it, but its files are not all in place: %s. Spindle reads the new table, and moves the rest when it next uses it. Until then other engines see a part."
              .formatted(staging.target(), e.getCause()),
          e);
    }
    tidy(() -> recovery.tidy(done, journal.isFinal()));
  }

  @Override
  public void close() {
    heartbeat.shutdown();
    if (!mayHaveCommitted) {
      tidy(this::abort);
    }
  }

  private void abort() {
    if (claim != null) {
      storage.delete(claim.lock());
    }
    tries.forEach(Changes::unlock);
    List<String> folders = created.stream().sorted(Comparator.reverseOrder()).toList();
    folders.forEach(storage::deleteIfEmpty);
    staging.remove(storage);
    storage.deleteIfEmpty(Staging.allIn(staging.target()));
    if (created.contains(staging.target())) {
      storage.deleteIfEmpty(staging.target());
    }
  }

  private void tidy(Runnable step) {
    try {
      Retries.run(step);
    } catch (UncheckedIOException | SpindleException e) {
      LOG.warn("Could not tidy up after the write to {}. A later one will.", staging.target(), e);
    }
  }
}
