package io.spindle.yarn.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.conf.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributedFilesTest {
  @Test
  void jarsAreKnownByTheirLinksUnlessEveryNodeHasThem() {
    assertThat(
            files("spark.jars", "hdfs:///a/my%20x.jar,hdfs:///b/x.jar#y.jar,local:/opt/z.jar")
                .classPath())
        .containsExactly("my x.jar", "y.jar", "/opt/z.jar");
  }

  @Test
  void twoFilesCannotShareAName() {
    assertThatThrownBy(() -> files("spark.files", "hdfs:///a/x,hdfs:///b/x"))
        .hasMessageContaining("same name");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$(id)", "a\"b", "`id`", "..", "", "__spindle__"})
  void aLinkThatTheLaunchScriptWouldMisreadIsRefused(String link) {
    assertThatThrownBy(() -> files("spark.files", "hdfs:///x#" + link))
        .hasMessageContaining("cannot be called");
  }

  private static DistributedFiles files(String key, String value) {
    return new DistributedFiles(new Settings(Map.of(key, value)));
  }
}
