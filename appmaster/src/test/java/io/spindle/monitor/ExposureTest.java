package io.spindle.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.conf.Settings;
import io.spindle.monitor.history.History;
import io.spindle.monitor.history.LogDirectory;
import io.spindle.monitor.web.TokenGate;
import io.spindle.monitor.web.WebServer;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** What the pages and logs tell, and to whom. */
class ExposureTest {
  private static final String URL = "jdbc:mysql://db/shop?pwd=leak1";
  private final SparkConf conf =
      new SparkConf().setMaster("local[2]").setAppName(URL).set("spark.ui.port", "0");
  @TempDir Path directory;

  private static HttpResponse<String> get(String url, String cookie) throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(URI.create(url)).header("Cookie", cookie).build(),
            HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void noSecretReachesAPageOrALog() throws Exception {
    conf.set("spark.eventLog.enabled", "true")
        .set("spark.eventLog.dir", directory.toUri().toString())
        .set("spark.shop.apiKey", "leak222")
        .set("spark.hadoop.fs.azure.account.key.a", "leak3")
        .set("spark.shop.pin", "leak4")
        .set("spark.redaction.regex", "pin$")
        .set("spark.redaction.string.regex", "l[e]ak5");
    StringWriter log = new StringWriter();
    WriterAppender appender =
        WriterAppender.newBuilder()
            .setName("own")
            .setTarget(log)
            .setLayout(PatternLayout.newBuilder().setPattern("%m%n%ex").build())
            .build();
    appender.start();
    Logger root = (Logger) LogManager.getRootLogger();
    root.addAppender(appender);
    String pages;
    try (JavaSparkContext context = new JavaSparkContext(conf)) {
      context.setJobGroup(URL, "as leak222 and leak5");
      context.setCallSite(URL);
      context.sc().longAccumulator(URL).add(1);
      var cached = context.parallelize(List.of(1)).setName(URL).cache();
      assertThatThrownBy(
              () ->
                  cached.foreach(
                      each -> {
                        throw new IOException("no " + URL + " for leak222");
                      }))
          .hasMessageNotContaining("leak1");
      LoggerFactory.getLogger("job")
          .error("At {}", URL, new IOException("outer", new IOException("leak222 is wrong")));
      String api =
          context.sc().uiWebUrl().get() + "/api/v1/applications/" + context.sc().applicationId();
      pages =
          get(api + "/jobs", "").body()
              + get(api + "/stages", "").body()
              + get(api + "/environment", "").body();
    } finally {
      root.removeAppender(appender);
    }
    String events;
    try (Stream<Path> files = Files.walk(directory)) {
      events = Files.readString(files.filter(Files::isRegularFile).findAny().orElseThrow());
    }
    assertThat(List.of(pages, events, log.toString()))
        .allSatisfy(text -> assertThat(text).contains("db/shop?pwd=***").doesNotContain("leak"));
    assertThat(log.toString()).contains("java.io.IOException: outer", "is wrong");
    assertThat(conf.toDebugString()).doesNotContain("leak");
  }

  @ParameterizedTest
  @CsvSource({
    "spark.ssl.enabled,true,false",
    "spark.ssl.ui.enabled,true,false",
    "spark.ui.filters,com.example.Login,false",
    "spark.ui.filters,org.apache.spark.deploy.yarn.AmIpFilter,true"
  })
  void pagesThatCannotBeProtectedAsAskedAreNotServed(String key, String value, boolean isServed) {
    try (JavaSparkContext context = new JavaSparkContext(conf.set(key, value))) {
      assertThat(context.sc().uiWebUrl().isDefined()).isEqualTo(isServed);
    }
  }

  @Test
  void aTokenAdmitsOnlyThoseWhoHaveTheAddress() throws Exception {
    TokenGate gate = new TokenGate();
    try (LogDirectory logs =
            new LogDirectory(
                new Settings(Map.of("spark.eventLog.dir", directory.toUri().toString())),
                new Configuration());
        WebServer server = new WebServer("127.0.0.1", 0, 0, gate, new History(logs))) {
      String url = "http://localhost:" + server.port();
      assertThat(get(url + "/?token=wrong", "").statusCode()).isEqualTo(403);
      String cookie =
          get(url + gate.query(), "")
              .headers()
              .firstValue("Set-Cookie")
              .orElseThrow()
              .replaceFirst(";.*", "");
      assertThat(get(url + "/api/v1/applications", "a=b; " + cookie).statusCode()).isEqualTo(200);
      assertThat(get(url + "/api/v1/applications", "a=b").statusCode()).isEqualTo(403);
    }
  }
}
