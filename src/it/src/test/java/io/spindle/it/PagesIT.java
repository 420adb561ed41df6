package io.spindle.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.spindle.it.harness.Browser;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The live pages, the history and the report, in a real browser. */
class PagesIT {
  private static final String MARKUP = "<img src=x onerror=\"document.title='run'\"></script>";
  private static final String SECRET = "hunter2hunter2";

  private static Browser browser;

  @TempDir Path directory;
  private Markers markers;

  @BeforeAll
  static void openBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @BeforeEach
  void makeMarkers() {
    markers = new Markers(directory);
  }

  private static HttpResponse<String> get(String url) throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
  }

  private static JsonNode json(String url) throws Exception {
    return new ObjectMapper().readTree(get(url).body());
  }

  private static void visitEveryPage(String prefix) throws Exception {
    browser.shows("Showcase " + MARKUP, "held " + MARKUP, "failed").photograph(prefix + "-jobs");
    browser.follow("foreach at").shows("Stage graph", MARKUP);
    assertThat(browser.text()).doesNotContain(SECRET);
    browser.photograph(prefix + "-failed-job");
    browser.follow("Stages").shows("Shuffle write").photograph(prefix + "-stages");
    browser
        .follow("mapToPair at")
        .shows("Task timeline", "Task durations", "4 / 4")
        .photograph(prefix + "-stage");
    assertThat(browser.count(".timeline .bar")).isEqualTo(4);
    browser.follow("SQL").shows("SQL and DataFrame queries").photograph(prefix + "-queries");
    browser
        .follow("collectAsList at")
        .shows("BroadcastJoin", "Scan range(0, 300, 1)\n\t300\t")
        .photograph(prefix + "-query");
    browser
        .follow("Executors")
        .shows("Most for execution", "Busy slots")
        .photograph(prefix + "-executors");
    browser.follow("Cache").shows("numbers " + MARKUP, "4 / 4").photograph(prefix + "-cache");
    browser
        .follow("Accumulators")
        .shows("seen " + MARKUP + "\t10000")
        .photograph(prefix + "-accumulators");
    browser.follow("Pools").shows("night", "default").photograph(prefix + "-pools");
    browser
        .follow("Settings")
        .shows("spark.db.password\t*********(redacted)")
        .photograph(prefix + "-settings");
  }

  private static String historyUrl(Run history) throws Exception {
    history.await("it listens", () -> history.out().endsWith("\n"));
    return history.out().strip();
  }

  @Test
  void aLocalApplicationIsShownLiveAndThenFromALogThatACrashCutShort() throws Exception {
    Spindle submit =
        Spindle.submit("--master", "local[2]")
            .conf("spark.db.password", SECRET)
            .conf("spark.eventLog.enabled", true)
            .conf("spark.eventLog.dir", directory);
    String id;
    Path log;
    try (Run run = submit.job("Showcase", markers, 100_000).start()) {
      markers.await("paused", run);
      String url = markers.only("url").content();
      browser.open(url);
      visitEveryPage("live");
      browser
          .open(url + "/#/stage/2.0")
          .shows("100,000 / 100,000", "of 100,000 tasks")
          .photograph("live-large-stage");
      browser.open(url + "/#/stage/1.0").shows("Bytes read by each task");
      browser.open(url + "/#/job/0").shows("Stage graph", "Stage 1").photograph("live-job");

      id = json(url + "/api/v1/applications").get(0).get("id").asText();
      String api = url + "/api/v1/applications/" + id;
      assertThat(json(api + "/jobs?status=running").findValuesAsText("description"))
          .containsExactly("held " + MARKUP);
      assertThat(json(api + "/stages/2/0").get("numCompleteTasks").asInt()).isEqualTo(100_000);
      assertThat(json(api + "/stages/0/0/taskList").findValuesAsText("status"))
          .containsExactly("SUCCESS", "SUCCESS", "SUCCESS", "SUCCESS");
      assertThat(json(api + "/storage/rdd").get(0).get("numCachedPartitions").asInt()).isEqualTo(4);
      assertThat(json(api + "/executors").get(0).get("activeTasks").asInt()).isEqualTo(1);
      assertThat(get(api + "/environment").body())
          .contains("spark.db.password")
          .doesNotContain(SECRET);
      assertThat(get(api + "/jobs/77").statusCode()).isEqualTo(404);
      assertThat(get(url + "/metrics/executors/prometheus").body())
          .containsPattern("metrics_executor_activeTasks\\{.*onerror=\\\\\".*\\} 1\n");
      assertThat(statusFor("attacker.example", URI.create(url).getPort())).contains("403");

      log =
          directory
              .resolve(".spindle-history-" + System.getProperty("user.name"))
              .resolve(id + ".events.inprogress");
      run.await(
          "the log has the held job", () -> Files.readString(log).contains("\"pool\":\"night\""));
      run.process().destroyForcibly();
    }
    assertThat(Files.readString(log)).doesNotContain(SECRET);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(log)))
        .isEqualTo("rw-------");
    Files.writeString(log, "{\"kind\":\"Job\",\"id\":9,\"na", StandardOpenOption.APPEND);

    try (Run history = Spindle.command("history", "--dir", directory, "--port", 0).start()) {
      browser
          .open(historyUrl(history))
          .shows(id, "unfinished")
          .photograph("history")
          .follow("Showcase");
      visitEveryPage("history");
    }
    Path report = directory.resolve("report.html");
    Spindle.command("report", "--dir", directory, "-o", report, id).run().succeeds();
    browser.open(report.toUri().toString());
    visitEveryPage("report");
    assertThat(Spindle.command("report", "--dir", directory, "local-1").run().exitsWith(1).err())
        .contains("no event log of local-1");
  }

  private static String statusFor(String host, int port) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"client", "cluster"})
  void onYarnTheOwnerAndTheViewersComeThroughTheProxy(String mode) throws Exception {
    Cluster cluster = Cluster.shared();
    boolean oversized = mode.equals("cluster");
    Spindle submit =
        cluster
            .submit(mode)
            .with("--executor-memory", oversized ? "3g" : "1g", "--driver-memory", "512m")
            .conf("spark.ui.view.acls", "viewer")
            .conf("spark.db.password", SECRET);
    String id;
    try (Run run = submit.job("Showcase", markers, 10).start()) {
      markers.await("paused", run);
      long pausedAt = System.nanoTime();
      id = run.applicationId().toString();
      String direct = markers.only("url").content();
      run.await(
          "YARN knows the pages",
          () ->
              direct.equals(
                  cluster
                      .yarn()
                      .getApplicationReport(run.applicationId())
                      .getOriginalTrackingUrl()));
      String proxy = cluster.yarn().getApplicationReport(run.applicationId()).getTrackingUrl();

      assertThat(get(direct).statusCode()).isEqualTo(403);
      assertThat(get(proxy + "api/v1/applications?user.name=stranger").statusCode()).isEqualTo(403);
      assertThat(get(proxy + "api/v1/applications?user.name=viewer").body()).contains(id);
      browser.open(proxy + "?user.name=" + System.getProperty("user.name"));
      visitEveryPage(mode);
      browser
          .follow("Executors")
          .shows("container_", "stderr")
          .follow("Jobs")
          .shows("running\t\n0 / 1");

      run.await(
          "the executor has worked long enough to be judged",
          () -> System.nanoTime() - pausedAt > 5_000_000_000L);
      markers.leave("resume");
      browser.shows("succeeded\t\n1 / 1");
      markers.leave("end");
      assertThat(run.succeeds().err().contains("Set spark.executor.memory to 1g"))
          .as(run.err())
          .isEqualTo(oversized);
    }
    FileStatus[] logs =
        cluster
            .hdfs()
            .globStatus(new org.apache.hadoop.fs.Path(".spindle-history-*/" + id + ".events"));
    assertThat(logs).extracting(log -> log.getPermission().toString()).containsExactly("rw-------");
    try (Run history =
        Spindle.command("history", "--port", 0)
            .env("HADOOP_CONF_DIR", cluster.confDirectory())
            .start()) {
      browser
          .open(historyUrl(history) + "/history/" + id + "/")
          .shows("ended", "succeeded\t\n1 / 1");
    }
  }
}
