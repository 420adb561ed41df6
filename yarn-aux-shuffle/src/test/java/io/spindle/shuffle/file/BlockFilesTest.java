package io.spindle.shuffle.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.netty.buffer.ByteBufUtil;
import io.spindle.shuffle.Blocks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockFilesTest {
  @TempDir Path first;
  @TempDir Path second;
  private BlockFiles files;
  private Path directory;

  @BeforeEach
  void open() {
    files = new BlockFiles(List.of(first, second));
    directory = first.resolve(Blocks.DIRECTORY);
  }

  @AfterEach
  void close() {
    files.close();
  }

  @Test
  void aSliceIsCutToWhatItsPartHolds() throws IOException {
    byte[] part = Blocks.write(second, "map", 5, 100, 0, 7).get(1);

    assertThat(files.read(Blocks.whole("map", 1))).isEqualTo(part);
    assertThat(files.read(Blocks.whole("map", 2))).isEmpty();
    assertThat(files.read(slice(10, 20))).isEqualTo(Arrays.copyOfRange(part, 10, 30));
    assertThat(files.read(slice(90, 20))).isEqualTo(Arrays.copyOfRange(part, 90, 100));
    assertThat(files.read(slice(100, 20))).isEmpty();
    assertThat(files.read(slice(Long.MAX_VALUE, 20))).isEmpty();
  }

  private static BlockSlice slice(long offset, int maxLength) {
    return new BlockSlice(Blocks.DIRECTORY, "map", 1, offset, maxLength);
  }

  @Test
  void theIndexFormatIsFixed() throws IOException {
    BlockIndex.write(first.resolve("index"), new long[] {3, 1L << 32});

    assertThat(ByteBufUtil.hexDump(Files.readAllBytes(first.resolve("index"))))
        .isEqualTo(
            "53504958" + "00000001" + "0000000000000000" + "0000000000000003" + "0000000100000003");
  }

  @Test
  void anIndexTooLargeToKeepInMemoryIsReadFromDisk() throws IOException {
    List<byte[]> parts = Blocks.write(first, "map", new Random(1).ints(5000, 0, 9).toArray());

    for (int part = 0; part < parts.size(); part++) {
      assertThat(files.read(Blocks.whole("map", part))).isEqualTo(parts.get(part));
    }
  }

  @Test
  void aMissingOrDamagedFileIsNamed() throws IOException {
    for (String name : List.of("data", "index", "garbage")) {
      Blocks.write(first, name, 10, 10);
    }
    Blocks.truncate(BlockFiles.dataFile(directory, "data"), 15);
    Blocks.truncate(BlockFiles.indexFile(directory, "index"), 24);
    Files.write(BlockFiles.indexFile(directory, "garbage"), new byte[32]);

    assertUnreadable("absent", "absent.index is missing");
    assertUnreadable("data", "data.data is truncated");
    assertUnreadable("index", "index.index lists 1 parts");
    assertUnreadable("garbage", "garbage.index is damaged");
  }

  private void assertUnreadable(String name, String message) {
    assertThatThrownBy(() -> files.read(Blocks.whole(name, 1)))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".", "..", "../x", "a/b", "/x", "a.b", "a\\b", "a b", "é"})
  void aNameIsOnePlainPathSegment(String name) {
    assertThatThrownBy(() -> new BlockSlice(name, "map", 0, 0, 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> BlockFiles.dataFile(first, name))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void symbolicLinksAreRefusedAsFileDirectoryOrRoot(@TempDir Path elsewhere) throws IOException {
    Blocks.write(elsewhere, "theirs", 10, 10);
    Blocks.write(first, "mine", 10, 10);
    Path theirs = elsewhere.resolve(Blocks.DIRECTORY);
    Files.delete(BlockFiles.dataFile(directory, "mine"));
    Files.createSymbolicLink(
        BlockFiles.dataFile(directory, "mine"), BlockFiles.dataFile(theirs, "theirs"));
    Files.createSymbolicLink(second.resolve(Blocks.DIRECTORY), theirs);
    Files.createSymbolicLink(first.resolve("app"), elsewhere);

    assertUnreadable("mine", "mine.data is a symbolic link");
    assertUnreadable("theirs", Blocks.DIRECTORY + " is a symbolic link");
    try (BlockFiles linked = new BlockFiles(List.of(first), Path.of("app"), new OpenFileCache(1))) {
      assertThatThrownBy(() -> linked.read(Blocks.whole("theirs", 0)))
          .hasMessageContaining("app is a symbolic link");
    }
  }

  @Test
  void aFileOfAnotherOwnerThanTheApplicationsDirectoryIsRefused() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "Only root can give a file away");
    Path root = first.resolve("app");
    byte[] part = Blocks.write(root, "mine", 10).get(0);
    Blocks.write(root, "theirs", 10);
    Files.setAttribute(
        BlockFiles.dataFile(root.resolve(Blocks.DIRECTORY), "theirs"), "unix:uid", 4242);

    try (BlockFiles served = new BlockFiles(List.of(first), Path.of("app"), new OpenFileCache(1))) {
      assertThat(served.read(Blocks.whole("mine", 0))).isEqualTo(part);
      assertThatThrownBy(() -> served.read(Blocks.whole("theirs", 0)))
          .hasMessageContaining("theirs.data belongs to another user");
    }
  }

  @Test
  void aDeletedFileIsLetGoWhenForgottenEvictedOrUnused() throws IOException {
    OpenFileCache cache = new OpenFileCache(2);
    files = new BlockFiles(List.of(first), Path.of(""), cache);
    for (String name : List.of("evicted", "forgotten", "unused")) {
      Blocks.write(first, name, 1, 1);
      files.read(Blocks.whole(name, 0));
      Files.delete(BlockFiles.dataFile(directory, name));
    }

    assertUnreadable("evicted", "is missing");
    files.forget(Blocks.DIRECTORY, "forgotten");
    assertUnreadable("forgotten", "is missing");
    cache.closeUnused();
    assertThat(files.read(Blocks.whole("unused", 1))).hasSize(1);
    cache.closeUnused();
    cache.closeUnused();
    assertUnreadable("unused", "is missing");
  }

  @Test
  void interruptingOneReaderDoesNotFailAnother() throws IOException {
    byte[] part = Blocks.write(first, "map", 10).get(0);
    AtomicBoolean interrupted = new AtomicBoolean();

    byte[] read =
        files.use(
            Blocks.whole("map", 0),
            open -> {
              try (open) {
                if (!interrupted.getAndSet(true)) { // Closes the shared channel under this reader.
                  Thread.currentThread().interrupt();
                  assertThatThrownBy(() -> files.read(Blocks.whole("map", 0)))
                      .isInstanceOf(ClosedByInterruptException.class);
                  assertThat(Thread.interrupted()).isTrue();
                }
                ByteBuffer bytes = ByteBuffer.allocate(open.length());
                open.readInto(bytes, 0);
                return bytes.array();
              }
            });

    assertThat(read).isEqualTo(part);
  }
}
