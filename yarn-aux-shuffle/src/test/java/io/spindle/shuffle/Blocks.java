package io.spindle.shuffle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.client.BlockFetchException;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.BlockIndex;
import io.spindle.shuffle.file.BlockSlice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Block files and clients for tests. */
public final class Blocks {
  public static final String LOOPBACK = "127.0.0.1";
  public static final String DIRECTORY = "shuffle_0";

  private Blocks() {}

  /** Writes a block file of seeded random bytes, and returns its parts. */
  public static List<byte[]> write(Path root, String name, int... partLengths) throws IOException {
    Path directory = Files.createDirectories(root.resolve(DIRECTORY));
    Random random = new Random(name.hashCode());
    List<byte[]> parts = new ArrayList<>();
    try (OutputStream out = Files.newOutputStream(BlockFiles.dataFile(directory, name))) {
      for (int length : partLengths) {
        byte[] part = new byte[length];
        random.nextBytes(part);
        out.write(part);
        parts.add(part);
      }
    }
    BlockIndex.write(
        BlockFiles.indexFile(directory, name), Arrays.stream(partLengths).asLongStream().toArray());
    return parts;
  }

  public static BlockSlice whole(String name, int part) {
    return new BlockSlice(DIRECTORY, name, part, 0, Integer.MAX_VALUE);
  }

  public static void truncate(Path file, long size) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.truncate(size);
    }
  }

  /** A client whose first retry would outlast the test, so a failure it reports came at once. */
  public static BlockClient client(String applicationId, byte[] secret) {
    return new BlockClient(
        applicationId, secret, false, Duration.ofSeconds(60), 1, Duration.ofHours(1));
  }

  public static BlockFetchException failureOf(CompletableFuture<?> fetch) {
    Throwable thrown = catchThrowable(fetch::get);
    assertThat(thrown).hasCauseInstanceOf(BlockFetchException.class);
    return (BlockFetchException) thrown.getCause();
  }
}
