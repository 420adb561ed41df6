package io.spindle.monitor;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Progress on standard error: a bar on a terminal, and otherwise a plain line now and then.
 * Thread-safe.
 */
public final class ProgressLine {
  public static final Setting<Boolean> SHOWN =
      Setting.flag("spark.ui.showConsoleProgress")
          .doc("Whether a job that takes a while shows its progress on standard error.")
          .defaultValue("true");

  private static final Logger LOG = LoggerFactory.getLogger("io.spindle.progress");
  private static final long PLAIN_EVERY_NANOS = TimeUnit.SECONDS.toNanos(30);
  private static final int BAR = 24;
  private static final int WIDTH = 79;

  private final boolean enabled;

  /** Java can tell only whether standard input and output are a terminal, so the launcher says. */
  private final boolean onTerminal = System.getenv("SPINDLE_STDERR_IS_TERMINAL") != null;

  private long lastPlain = System.nanoTime();
  private String lastText = "";
  private boolean drawn;

  public ProgressLine(Settings settings) {
    this.enabled = settings.get(SHOWN);
  }

  public synchronized void show(String what, double share) {
    // Names come from programs, and must not steer the terminal.
    String text = "%3d%% %s".formatted((int) (100 * share), what.replaceAll("\\p{Cntrl}", " "));
    if (enabled && onTerminal) {
      int filled = (int) (BAR * Math.min(1, share));
      String line = "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + text;
      // The cursor goes back, so that whatever is printed next covers the bar.
      System.err.print("\033[K" + line.substring(0, Math.min(WIDTH, line.length())) + "\r");
      drawn = true;
    } else if (enabled
        && System.nanoTime() - lastPlain >= PLAIN_EVERY_NANOS
        && !text.equals(lastText)) {
      LOG.info("{}", text.strip());
      lastPlain = System.nanoTime();
      lastText = text;
    }
  }

  public synchronized void clear() {
    if (drawn) {
      System.err.print("\033[K");
      drawn = false;
    }
  }

  /** A line for the user, below which the bar goes on. */
  public synchronized void say(String line) {
    clear();
    LOG.info("{}", line.replaceAll("\\p{Cntrl}", " "));
  }
}
