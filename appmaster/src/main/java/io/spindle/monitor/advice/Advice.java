package io.spindle.monitor.advice;

import java.util.Locale;

/**
 * One finding, with its numbers and its remedy.
 *
 * @param millis roughly what it cost, for putting the worst first
 * @param page the page that shows it, such as "stage/3.0"
 */
public record Advice(String topic, long millis, String finding, String remedy, String page) {
  static String seconds(long millis) {
    return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }
}
