package io.spindle.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One try of a write to commit to a folder. It is on record as an empty file, whose name first says
 * that it is the lock and then that it has committed.
 *
 * @param round how often the write has lost the lock before
 */
public record Claim(String folder, String writeId, int round) {
  private static final Pattern NAME =
      Pattern.compile("_([\\w-]+)\\.(\\d{1,2})\\.(lock|committed|elsewhere)");

  /** A claim as a listing showed it. */
  record Seen(Claim claim, boolean isCommitted) {}

  static List<Seen> allIn(String folder, Storage storage) {
    List<Seen> claims = new ArrayList<>();
    for (Entry entry : storage.listIfPresent(Staging.allIn(folder))) {
      Matcher name = NAME.matcher(entry.name());
      if (name.matches()) {
        Claim claim = new Claim(folder, name.group(1), Integer.parseInt(name.group(2)));
        if (name.group(3).equals("elsewhere")) {
          claim.follow(storage).ifPresent(claims::add);
        } else {
          claims.add(new Seen(claim, name.group(3).equals("committed")));
        }
      }
    }
    return claims;
  }

  /** The claim that this one's pointer stands for, unless that has ended. */
  private Optional<Seen> follow(Storage storage) {
    byte[] home = storage.readIfPresent(pointer());
    if (home == null) {
      return Optional.empty();
    }
    Claim real = in(new String(home, UTF_8));
    boolean isHeld = storage.exists(real.lock());
    boolean isCommitted = storage.exists(real.marker());
    return Optional.of(new Seen(real, isCommitted)).filter(seen -> isHeld || isCommitted);
  }

  /** Has the writers and readers of another folder heed this claim. */
  void extendTo(String other, Storage storage) {
    Retries.run(
        () -> {
          storage.makeFolderLike(Staging.allIn(other), other);
          storage.publish(in(other).pointer(), folder.getBytes(UTF_8));
        });
  }

  void withdrawFrom(String other, Storage storage) {
    storage.delete(in(other).pointer());
    storage.deleteIfEmpty(Staging.allIn(other));
  }

  private String pointer() {
    return Locations.child(Staging.allIn(folder), "_" + name() + ".elsewhere");
  }

  static List<Claim> committedIn(String folder, Storage storage) {
    return allIn(folder, storage).stream().filter(Seen::isCommitted).map(Seen::claim).toList();
  }

  /** Unique to this try. */
  public String name() {
    return writeId + "." + round;
  }

  /** The file that is there while it may still commit. */
  String lock() {
    return Locations.child(Staging.allIn(folder), "_" + name() + ".lock");
  }

  /** The file that is there from the commit point until the journal has been carried out. */
  String marker() {
    return Locations.child(Staging.allIn(folder), "_" + name() + ".committed");
  }

  Staging staging() {
    return new Staging(folder, writeId);
  }

  String journal() {
    return Locations.child(staging().location(), "_journal-" + round);
  }

  /** How long others wait before they step in. It doubles, so that a slow writer gets its turn. */
  Duration patience() {
    return Duration.ofSeconds(1L << Math.min(round, 12));
  }

  /** The same claim after its folder has been moved. */
  Claim in(String other) {
    return new Claim(other, writeId, round);
  }
}
