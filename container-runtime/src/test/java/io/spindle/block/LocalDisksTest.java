package io.spindle.block;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.protocol.BlockLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalDisksTest {
  private static final BlockLocation HERE =
      new BlockLocation("node", "host", 1, "executor-1", false);

  @Test
  void aDiskThatBreaksGetsNoMoreFiles(@TempDir Path good, @TempDir Path bad) throws IOException {
    try (LocalDisks disks = new LocalDisks(List.of(good, bad), HERE)) {
      Files.delete(bad.resolve(HERE.directory()));

      for (int i = 0; i < 50; i++) {
        assertThat(disks.newScratchFile()).startsWithRaw(good);
        try (BlockFileWriter file = disks.createInMemory(disks.uniqueName("block_"))) {
          file.commit(0);
        }
      }
    }
  }

  /** LinuxContainerExecutor's NodeManager reads through the group that it passes down. */
  @Test
  void directoriesKeepTheInheritedGroupAndFilesGetAllThatTheUmaskAllows(@TempDir Path root)
      throws IOException {
    Files.setAttribute(root, "unix:mode", 02750);
    Path plainDirectory = Files.createDirectory(root.resolve("plain"));
    Path plainFile = Files.createFile(root.resolve("file"));
    Path directory = root.resolve(HERE.directory());

    try (LocalDisks disks = new LocalDisks(List.of(root), HERE);
        BlockFileWriter file = disks.create("block")) {
      file.commit(0);

      assertThat(Files.getAttribute(directory, "unix:mode"))
          .isEqualTo(Files.getAttribute(plainDirectory, "unix:mode"));
      for (String name : List.of("block.data", "block.index")) {
        assertThat(Files.getAttribute(directory.resolve(name), "unix:mode"))
            .isEqualTo(Files.getAttribute(plainFile, "unix:mode"));
      }
    }
  }

  @Test
  void aDiskThatLooksWellButFailsWritesIsAvoidedOnceExamined(@TempDir Path good, @TempDir Path bad)
      throws IOException {
    try (LocalDisks disks = new LocalDisks(List.of(good, bad), HERE)) {
      for (int i = 0; i < 2; i++) {
        Files.createDirectory(bad.resolve(HERE.directory()).resolve("scratch_" + i));
      }

      disks.examine();

      assertThat(Stream.generate(disks::newScratchFile).limit(50))
          .allMatch(file -> file.startsWith(good));
    }
  }
}
