package io.spindle.sql.textual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.file.WithSession;
import java.io.IOException;
import java.nio.file.Files;

/** Files with given text, and what reading them gives. */
abstract class WithTextFiles extends WithSession {
  private int count;

  String file(String text) throws IOException {
    return file("file" + count++, text.getBytes(UTF_8));
  }

  String file(String name, byte[] content) throws IOException {
    return Files.write(folder.resolve(name), content).toString();
  }

  static void assertFails(
      org.assertj.core.api.ThrowableAssert.ThrowingCallable call, String... parts) {
    assertThatThrownBy(call).hasMessageContainingAll(parts);
  }
}
