package io.spindle.monitor.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.spindle.monitor.view.Json;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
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

  /** A last line that a crash has cut short is left out. */
  static Views read(InputStream in, String file, boolean whole) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    Views views = new Views();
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
