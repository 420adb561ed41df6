package io.spindle.monitor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.spindle.monitor.view.Json;
import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The one HTML page, with its style, script and starting data inside it. */
public final class Page {
  private static final List<String> SCRIPTS =
      List.of("elements.js", "charts.js", "pages.js", "app.js");

  private Page() {}

  /** A file that shows an application with no server. */
  public static String reportOn(Views views) throws IOException {
    return showing(Map.of("report", Update.of(views, 0, stage -> true))).body();
  }

  static Reply showing(Map<String, ?> data) throws IOException {
    StringBuilder script = new StringBuilder("'use strict';\n");
    for (String name : SCRIPTS) {
      script.append(resource(name));
    }
    String html =
        """
        <!doctype html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'">
        <link rel="icon" href="data:,">
        <title>Spindle</title>
        <style>%s</style>
        <header></header>
        <main></main>
        <script type="application/json" id="data">%s</script>
        <script>%s</script>
        </html>
        """
            // No text from an application can then end the element that holds it.
            .formatted(
                hashOf(script.toString()),
                resource("style.css"),
                Json.write(data).replace("<", "\\u003c"),
                script);
    return new Reply(200, "text/html", html, Map.of("X-Frame-Options", "SAMEORIGIN"));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String hashOf(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
