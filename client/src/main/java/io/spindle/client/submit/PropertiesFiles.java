package io.spindle.client.submit;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads files in the format of spark-defaults.conf. */
final class PropertiesFiles {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private PropertiesFiles() {}

  /** The defaults in the conf directory: spindle-defaults.conf, or else spark-defaults.conf. */
  static Map<String, String> defaults() {
    return Optional.ofNullable(System.getenv("SPINDLE_CONF_DIR")).stream()
        .flatMap(
            directory ->
                Stream.of(
                    Path.of(directory, "spindle-defaults.conf"),
                    Path.of(directory, "spark-defaults.conf")))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(PropertiesFiles::read)
        .orElse(Map.of());
  }

  static Map<String, String> read(Path file) {
    Properties properties = new Properties();
    try {
      String text = Files.readString(file);
      if (text.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      properties.load(
          new StringReader(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text));
    } catch (NoSuchFileException e) {
      throw unreadable(file, "it does not exist. Check the path", e);
    } catch (CharacterCodingException e) {
      throw unreadable(file, "it is not UTF-8 text. Save it as UTF-8", e);
    } catch (IllegalArgumentException e) {
      throw unreadable(file, "a backslash and u start a malformed escape. Double the backslash", e);
    } catch (IOException e) {
      throw unreadable(file, e.toString(), e);
    }
    Map<String, String> values = new TreeMap<>();
    properties
        .stringPropertyNames()
        .forEach(key -> values.put(key, properties.getProperty(key).strip()));
    return values;
  }

  private static SpindleException unreadable(Path file, String reason, Exception cause) {
    return new SpindleException(
        ErrorCode.INVALID_ARGUMENT,
        "Cannot read the properties file %s: %s.".formatted(file, reason),
        cause);
  }
}
