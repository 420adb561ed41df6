package io.spindle.shuffle.yarn;

import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * What the service must know to serve an application, and so all that it keeps across a restart.
 */
final class Registration {
  final String applicationId;
  final String user;
  final byte[] secret;

  Registration(String applicationId, String user, byte[] secret) {
    this.applicationId = checkSegment(applicationId);
    this.user = checkSegment(user);
    this.secret = secret;
  }

  private static String checkSegment(String name) {
    if (name.isEmpty() || name.equals(".") || name.equals("..") || name.contains("/")) {
      throw new IllegalArgumentException("'" + name + "' cannot be the name of a directory");
    }
    return name;
  }

  /** The application's directory, relative to each of the NodeManager's local directories. */
  Path root() {
    return Paths.get("usercache", user, "appcache", applicationId);
  }
}
