package io.spindle.monitor.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.spindle.conf.Redaction;
import io.spindle.monitor.view.Json;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The lines of an event log. */
final class LogFormat {
  private static final String NAME = "spindle-events";
  private static final int VERSION = 1;

  record Header(String format, int version) {}

  private LogFormat() {}

  static byte[] header() {
    return lineOf(new Header(NAME, VERSION));
  }

  static byte[] lineOf(Object value) {
    return (Json.write(value) + "\n").getBytes(UTF_8);
  }

  @FunctionalInterface
  interface Source {
    InputStream open() throws IOException;
  }

  /** Copies a whole log, with only the last line about each thing. */
  static void compact(Source log, OutputStream out) throws IOException {
    Map<String, Integer> lastLines = new HashMap<>();
    BitSet kept = new BitSet();
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(log.open(), UTF_8))) {
      lines.readLine();
      // The application stays on the second line, where a listing looks for it.
      lines.readLine();
      kept.set(0, 2);
      int number = 2;
      for (String line; (line = lines.readLine()) != null; number++) {
        View view = Json.read(line, View.class);
        lastLines.put(view.getClass().getSimpleName() + view.key(), number);
      }
    }
    lastLines.values().forEach(kept::set);
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(log.open(), UTF_8))) {
      int number = 0;
      for (String line; (line = lines.readLine()) != null; number++) {
        if (kept.get(number)) {
          out.write((line + "\n").getBytes(UTF_8));
        }
      }
    }
  }

  /** A last line that a crash has cut short is left out. */
  static Views read(InputStream in, String file, boolean whole) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    Views views = new Views(Redaction.DEFAULT);
    int number = 1;
    try {
      Header header = Json.read(Objects.requireNonNullElse(lines.readLine(), ""), Header.class);
      if (header == null || !NAME.equals(header.format)) {
        throw new IOException(file + " is not an event log of Spindle's.");
      } else if (header.version != VERSION) {
        throw new IOException(
            "%s is an event log of version %d, and this Spindle reads version %d. Read it with the Spindle that wrote it."
                .formatted(file, header.version, VERSION));
      }
      for (String line; (whole || number < 2) && (line = lines.readLine()) != null; ) {
        number++;
        views.put(Json.read(line, View.class));
      }
    } catch (JsonProcessingException e) {
      if (lines.readLine() != null) {
        throw new IOException(
            number == 1
                ? file
                    + " does not begin as an event log does. Restore its first line: "
                    + Json.write(new Header(NAME, VERSION))
                : "Line %d of %s is damaged. Delete that line to read the rest."
                    .formatted(number, file),
            e);
      }
    }
    if (views.all(View.App.class).isEmpty()) {
      throw new IOException(file + " ends before it names its application.");
    }
    return views;
  }
}
