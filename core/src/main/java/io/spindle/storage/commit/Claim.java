package io.spindle.storage.commit;

import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One try of a write to commit to a folder. It is on record as an empty file, whose name first says
 * that it is the lock and then that it has committed.
 *
 * @param round how often the write has lost the lock before
 */
public record Claim(String folder, String writeId, int round) {
  private static final Pattern NAME = Pattern.compile("_([\\w-]+)\\.(\\d{1,2})\\.(lock|committed)");

  /** A claim as a listing showed it. */
  record Seen(Claim claim, boolean isCommitted) {}

  static List<Seen> allIn(String folder, Storage storage) {
    List<Seen> claims = new ArrayList<>();
    for (Entry entry : storage.listIfPresent(Staging.allIn(folder))) {
      Matcher name = NAME.matcher(entry.name());
      if (name.matches()) {
        claims.add(
            new Seen(
                new Claim(folder, name.group(1), Integer.parseInt(name.group(2))),
                name.group(3).equals("committed")));
      }
    }
    return claims;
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
