package io.spindle.minicluster;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Runs one of Hadoop's daemons in a JVM of its own, where it can be killed and started again. It
 * and its containers end with standard input at the latest.
 */
public final class Daemon {
  private Daemon() {}

  /** Takes the daemon's main class. Its configuration files are on the class path. */
  public static void main(String[] args) throws ReflectiveOperationException {
    new Thread(Daemon::endWithInput).start();
    Class.forName(args[0]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
  }

  private static void endWithInput() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      MiniCluster.killContainers();
      Runtime.getRuntime().halt(0);
    }
  }
}
