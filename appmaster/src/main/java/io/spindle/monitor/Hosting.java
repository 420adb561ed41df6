package io.spindle.monitor;

import io.spindle.monitor.web.Gate;
import io.spindle.monitor.web.OwnerGate;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Where a driver runs, as far as its monitor cares. The defaults are those of local mode. */
public interface Hosting {
  default String bindHost() {
    return "127.0.0.1";
  }

  default String host() {
    return "localhost";
  }

  default int attempt() {
    return 1;
  }

  /** Of each executor; 0 if there are no containers. */
  default long containerBytes() {
    return 0;
  }

  default String user() {
    return System.getProperty("user.name");
  }

  default Gate gate() {
    return OwnerGate.forThisSystem();
  }

  Configuration hadoop() throws IOException;

  /** Tells whoever started the application how it is going. */
  default void report(Standing standing) {}

  /**
   * @param url of the pages; empty if there are none
   * @param progress of the running job, from 0 to 1
   * @param advice the closing summary, once there is one
   */
  record Standing(String url, float progress, String advice) {}
}
