package io.spindle.yarn.submit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuntimeArchiveTest {
  @TempDir private Path directory;

  @Test
  void theHashFollowsTheContentAndNotThePlace() throws IOException {
    assertThat(hash(jar("a", "one")))
        .isEqualTo(hash(jar("b", "one")))
        .isNotEqualTo(hash(jar("c", "two")));
  }

  @Test
  void aJarIsReadAgainOnlyWhenItsTimeOrSizeChanges() throws IOException {
    Path jar = jar("a", "one");
    String first = hash(jar);
    var time = Files.getLastModifiedTime(jar);

    Files.setLastModifiedTime(Files.writeString(jar, "two"), time);
    assertThat(hash(jar)).isEqualTo(first);

    Files.setLastModifiedTime(jar, FileTime.from(time.toInstant().plusSeconds(1)));
    assertThat(hash(jar)).isNotEqualTo(first);
  }

  private Path jar(String place, String content) throws IOException {
    return Files.writeString(
        Files.createDirectory(directory.resolve(place)).resolve("x.jar"), content);
  }

  private String hash(Path jar) throws IOException {
    return new RuntimeArchive(List.of(jar), Optional.empty())
        .contentHash(directory.resolve("cache"));
  }
}
