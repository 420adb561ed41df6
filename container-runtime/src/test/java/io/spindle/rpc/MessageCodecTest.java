package io.spindle.rpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ArrayRecordComponent") // Compared recursively.
class MessageCodecTest {
  sealed interface Message {}

  sealed interface Nested extends Message {}

  enum Signal implements Nested {
    PLAIN,
    WITH_BODY {}
  }

  record Empty() implements Nested {}

  record Numbers(
      boolean z, byte b, short s, char c, int i, long l, float f, double d, Integer boxed)
      implements Message {}

  record Values(
      String text, byte[] bytes, int[] ints, long[] longs, Signal signal, Map<String, String> map)
      implements Nested {}

  record Tree(List<Message> children, Tree next) implements Message {}

  record Chunks(List<byte[]> chunks) implements Message {}

  private final MessageCodec<Message> codec = MessageCodec.of(Message.class);

  private static Message message(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 5)) {
      case 0 -> new Empty();
      case 1 -> Signal.values()[random.nextInt(2)];
      case 2 ->
          new Numbers(
              random.nextBoolean(),
              (byte) random.nextInt(),
              (short) random.nextInt(),
              (char) random.nextInt(),
              random.nextInt(),
              random.nextLong() >> random.nextInt(64),
              (float) random.nextGaussian(),
              random.nextGaussian(),
              orNull(random, random.nextInt()));
      case 3 ->
          new Values(
              text(random),
              orNull(random, bytes(random)),
              orNull(random, random.ints(random.nextInt(50)).toArray()),
              new long[] {Long.MIN_VALUE, Long.MAX_VALUE, random.nextLong()},
              orNull(random, Signal.WITH_BODY),
              orNull(random, Collections.singletonMap("key", text(random))));
      default ->
          new Tree(
              Stream.generate(() -> orNull(random, message(random, depth - 1)))
                  .limit(random.nextInt(6))
                  .toList(),
              orNull(random, new Tree(null, null)));
    };
  }

  private static <T> T orNull(Random random, T value) {
    return random.nextInt(4) == 0 ? null : value;
  }

  /** Any UTF-16 units, lone surrogates included. */
  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(200)).forEach(unit -> text.append((char) unit));
    return orNull(random, text.toString());
  }

  private static byte[] bytes(Random random) {
    byte[] bytes = new byte[random.nextInt(1 << random.nextInt(15))];
    random.nextBytes(bytes);
    return bytes;
  }

  private byte[] flat(Message message) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (ByteBuffer chunk : codec.encode(message)) {
      byte[] bytes = new byte[chunk.remaining()];
      chunk.get(bytes);
      out.writeBytes(bytes);
    }
    return out.toByteArray();
  }

  private Message decode(byte[] bytes, int length, int chunkSize) {
    Queue<ByteBuffer> chunks = new ArrayDeque<>();
    for (int at = 0; at < length; at += chunkSize) {
      chunks.add(ByteBuffer.wrap(bytes, at, Math.min(chunkSize, length - at)));
    }
    return codec.decode(chunks);
  }

  @Test
  void anyMessageComesBackHoweverItIsCut() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Message message = message(random, 3);
      byte[] bytes = flat(message);

      assertThat(decode(bytes, bytes.length, 1 + random.nextInt(300)))
          .as("seed %d", seed)
          .hasSameClassAs(message)
          .usingRecursiveComparison()
          .isEqualTo(message);
    }
  }

  @Test
  void aMessageCutShortOrPaddedIsMalformed() {
    byte[] bytes =
        flat(
            new Values(
                "text", new byte[9], new int[3], new long[2], Signal.PLAIN, Map.of("a", "b")));
    for (int length = 0; length < bytes.length; length++) {
      int kept = length;
      assertThatThrownBy(() -> decode(bytes, kept, 7)).hasMessageStartingWith("Malformed message");
    }
    assertThatThrownBy(() -> decode(Arrays.copyOf(bytes, bytes.length + 1), bytes.length + 1, 7))
        .hasMessageStartingWith("Malformed message");
  }

  @Test
  void aMessageMayExceedTwoGigabytesWithoutBeingCopied() {
    Queue<ByteBuffer> chunks =
        codec.encode(new Chunks(Collections.nCopies(50_000, new byte[1 << 20])));

    assertThat(chunks.stream().mapToLong(ByteBuffer::remaining).sum()).isGreaterThan(50_000L << 20);
  }

  record Unsupported(List<Thread> threads) {}

  @Test
  void anUnsupportedComponentIsNamedWhenTheCodecIsBuilt() {
    assertThatThrownBy(() -> MessageCodec.of(Unsupported.class))
        .hasMessageContaining("Unsupported.threads uses java.lang.Thread");
  }
}
