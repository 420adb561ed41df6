package io.spindle.monitor.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.spindle.monitor.view.Json;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import io.spindle.secret.Secrets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The stored log is what users have on their disks, so it is never written anew. */
class LogFormatTest {
  private final List<String> lines = new ArrayList<>();

  @BeforeEach
  void load() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/event-logs/version-1.events")) {
      lines.addAll(new String(in.readAllBytes(), UTF_8).lines().toList());
    }
  }

  private Views read() throws IOException {
    return LogFormat.read(
        new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), "orders.events", true);
  }

  @Test
  void versionOneOpensWhole() throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    List<View> views = read().since(0).views();
    // The header and the application's first state, which a later line replaces, come before.
    List<String> stored = lines.subList(2, lines.size());

    assertThat(views).hasSameSizeAs(stored);
    assertThat(views.stream().<Class<?>>map(View::getClass).distinct()).hasSize(8);
    for (int i = 0; i < views.size(); i++) {
      JsonNode opened = mapper.readTree(Json.write(views.get(i)));
      assertThat(opened.properties()).containsAll(mapper.readTree(stored.get(i)).properties());
    }
  }

  @Test
  void aLogOfTheFirstReleaseOpensWholeButForTheSecretsThatItKept() throws IOException {
    String log;
    try (InputStream in = getClass().getResourceAsStream("/event-logs/released-552ce6c.events")) {
      log = new String(in.readAllBytes(), UTF_8);
    }
    lines.clear();
    lines.addAll(log.lines().toList());
    List<String> stored =
        log.replaceAll("hunter2|k-123456", Secrets.HIDDEN).lines().skip(2).toList();

    List<View> views = read().since(0).views();

    assertThat(log).contains("hunter2", "k-123456");
    assertThat(views.stream().<Class<?>>map(View::getClass).distinct()).hasSize(8);
    assertThat(views).hasSameSizeAs(stored);
    ObjectMapper mapper = new ObjectMapper();
    for (int i = 0; i < views.size(); i++) {
      assertThat(mapper.readTree(Json.write(views.get(i))).properties())
          .containsAll(mapper.readTree(stored.get(i)).properties());
    }
  }

  @Test
  void aLaterVersionIsRefusedByName() {
    lines.set(0, "{\"format\":\"spindle-events\",\"version\":2,\"codec\":\"new\"}");

    assertThatThrownBy(this::read)
        .hasMessageContaining("orders.events is an event log of version 2");
  }

  @Test
  void aDamagedLineIsNamedAndItsRemedyWorks() throws IOException {
    lines.set(5, lines.get(5).substring(0, 40));
    assertThatThrownBy(this::read).hasMessageContaining("Line 6 of orders.events is damaged");

    lines.remove(5);
    assertThat(read().all(View.Job.class)).hasSize(2);
  }

  @Test
  void aDamagedHeaderIsNotToBeDeleted() {
    String header = lines.set(0, "{\"form");

    assertThatThrownBy(this::read).hasMessageEndingWith("Restore its first line: " + header);
  }

  @Test
  void aLastLineCutShortIsLeftOut() throws IOException {
    lines.add("{\"kind\":\"Job\",\"id\":3,\"na");

    assertThat(read().all(View.Job.class)).hasSize(3);
  }
}
