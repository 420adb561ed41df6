package io.spindle.sql.function.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** Opens and copies JSON text, in the lenient dialect that Spark reads. */
final class Json {
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .build();

  /** Reads from the first token of a value to its last. */
  @FunctionalInterface
  interface Reading {
    @Nullable Object read(JsonParser json) throws IOException;
  }

  private Json() {}

  /** Null if the text is empty or malformed. */
  static @Nullable Object read(String text, Reading reading) {
    try (JsonParser json = FACTORY.createParser(text)) {
      return json.nextToken() == null ? null : reading.read(json);
    } catch (IOException malformed) {
      return null;
    }
  }

  /** The current value as compact JSON. */
  static String copy(JsonParser json) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      out.copyCurrentStructure(json);
    }
    return text.toString();
  }

  /** Moves to the value of an object's next field, and gives its name; null at the object's end. */
  static @Nullable String nextField(JsonParser json) throws IOException {
    String name = json.nextFieldName();
    if (name != null) {
      json.nextToken();
    }
    return name;
  }

  static boolean nextElement(JsonParser json) throws IOException {
    return json.nextToken() != JsonToken.END_ARRAY;
  }
}
