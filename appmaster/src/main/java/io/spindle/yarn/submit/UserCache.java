package io.spindle.yarn.submit;

import java.nio.file.Path;

/** Where Spindle keeps, for one user of this machine, what it can always make or fetch again. */
public final class UserCache {
  private UserCache() {}

  public static Path directory(String purpose) {
    return Path.of(
        System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
        "spindle",
        purpose);
  }
}
