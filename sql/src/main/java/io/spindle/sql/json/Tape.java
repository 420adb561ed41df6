package io.spindle.sql.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.textual.ByteSearch;
import io.spindle.sql.textual.Origin;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * The tokens of some JSON values, as positions in their UTF-8 text. The tokens of an object's names
 * and values, or of an array's elements, follow its own. For one thread.
 */
final class Tape {
  static final byte NULL = 0;
  static final byte TRUTH = 1;
  static final byte WHOLE = 2;
  static final byte REAL = 3;
  static final byte STRING = 4;

  /** A string that has backslashes. */
  static final byte ESCAPED = 5;

  static final byte OBJECT = 6;
  static final byte ARRAY = 7;

  byte[] data = new byte[0];
  byte[] kinds = new byte[256];

  /** A string's are inside its quotes. */
  int[] starts = new int[256];

  int[] ends = new int[256];

  /** The token after an object's or an array's last. */
  private int[] afters = new int[256];

  int size;

  void reset(byte[] text) {
    data = text;
    size = 0;
  }

  int add(byte kind, int start, int end) {
    if (size == kinds.length) {
      grow();
    }
    kinds[size] = kind;
    starts[size] = start;
    ends[size] = end;
    return size++;
  }

  private void grow() {
    int capacity = 2 * size;
    kinds = Arrays.copyOf(kinds, capacity);
    starts = Arrays.copyOf(starts, capacity);
    ends = Arrays.copyOf(ends, capacity);
    afters = Arrays.copyOf(afters, capacity);
  }

  void close(int container, int end) {
    ends[container] = end;
    afters[container] = size;
  }

  /** Adds an array whose only element is a copy of a value, and gives its token. */
  int wrap(int value) {
    int array = add(ARRAY, starts[value], ends[value]);
    for (int token = value, end = after(value); token < end; token++) {
      int copy = add(kinds[token], starts[token], ends[token]);
      afters[copy] = afters[token] + copy - token;
    }
    close(array, ends[value]);
    return array;
  }

  /** The token after a value and all its parts. */
  int after(int token) {
    return kinds[token] >= OBJECT ? afters[token] : token + 1;
  }

  boolean isString(int token) {
    return kinds[token] == STRING || kinds[token] == ESCAPED;
  }

  String excerpt(int token) {
    return Origin.excerpt(data, starts[token], ends[token]);
  }

  /** A string's characters, or any other value's JSON. */
  String string(int token) {
    return texts(new int[] {token}).stringAt(0);
  }

  /** Like {@link #string} for each token, and null for a negative one. */
  BytesVector texts(int[] tokens) {
    int[] from = new int[tokens.length];
    int[] to = new int[tokens.length];
    boolean[] nulls = null;
    boolean hasEscapes = false;
    for (int row = 0; row < tokens.length; row++) {
      int token = tokens[row];
      if (token < 0) {
        nulls = nulls == null ? new boolean[tokens.length] : nulls;
        nulls[row] = true;
      } else {
        from[row] = starts[token];
        to[row] = ends[token];
        hasEscapes |= kinds[token] == ESCAPED;
      }
    }
    if (!hasEscapes) {
      return new BytesVector(tokens.length, data, from, to, nulls);
    }
    BytesBuilder plain = new BytesBuilder(tokens.length);
    for (int row = 0; row < tokens.length; row++) {
      if (tokens[row] >= 0 && kinds[tokens[row]] == ESCAPED) {
        unescape(from[row], to[row], plain.value());
        plain.endValue();
      } else {
        plain.add(data, from[row], to[row]);
      }
    }
    return plain.build().withNulls(nulls);
  }

  private void unescape(int from, int to, ByteWriter out) {
    long backslashes = ByteSearch.spread('\\');
    for (int at = from; at < to; ) {
      int escape = ByteSearch.either(data, at, to, backslashes, backslashes);
      out.write(data, at, escape - at);
      if (escape == to) {
        return;
      } else if (data[escape + 1] == 'u') {
        // The halves of a surrogate pair must be encoded together.
        StringBuilder units = new StringBuilder();
        for (at = escape; at < to && data[at] == '\\' && data[at + 1] == 'u'; at += 6) {
          units.append((char) HexFormat.fromHexDigits(new String(data, at + 2, 4, UTF_8)));
        }
        byte[] encoded = units.toString().getBytes(UTF_8);
        out.write(encoded, 0, encoded.length);
      } else {
        int control = "bfnrt".indexOf(data[escape + 1]);
        out.writeByte(control < 0 ? data[escape + 1] : "\b\f\n\r\t".charAt(control));
        at = escape + 2;
      }
    }
  }
}
