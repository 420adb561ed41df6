package io.spindle.shuffle.server;

import io.spindle.shuffle.file.BlockFiles;
import org.jspecify.annotations.Nullable;

/** The applications whose blocks a server hands out. Their files stay the caller's to close. */
public interface Applications {
  /** Returns null for an unknown application. Called on event loops, so it must not block. */
  @Nullable Application find(String applicationId);

  /** For an executor, which serves its own application and no other. */
  static Applications only(String applicationId, byte[] secret, BlockFiles files) {
    Application application = new Application(secret, files);
    return id -> id.equals(applicationId) ? application : null;
  }
}
