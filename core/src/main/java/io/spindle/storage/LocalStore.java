package io.spindle.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This machine's files, without Hadoop's start-up time, checksum files and copying. */
final class LocalStore implements Store {
  static final String SCHEME = "file:";

  private static Path pathOf(String location) {
    return Path.of(location.substring(SCHEME.length()));
  }

  @Override
  public @Nullable Entry find(String location) throws IOException {
    try {
      BasicFileAttributes found = Files.readAttributes(pathOf(location), BasicFileAttributes.class);
      return new Entry(
          location,
          found.isDirectory(),
          found.size(),
          found.lastModifiedTime().toMillis(),
          List.of());
    } catch (NoSuchFileException absent) {
      return null;
    }
  }

  @Override
  public List<Entry> list(String folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(pathOf(folder))) {
      for (Path child : children) {
        Entry entry = find(SCHEME + child);
        if (entry != null) {
          entries.add(entry);
        } else if (Files.exists(child, LinkOption.NOFOLLOW_LINKS) && !Files.isSymbolicLink(child)) {
          throw new IOException(
              "The name of "
                  + child
                  + " is not text in this process's locale. Set LANG to a UTF-8 one.");
        }
      }
    }
    return entries;
  }

  @Override
  public FileInput open(String file) throws IOException {
    Path path = pathOf(file);
    try {
      return new Input(new RandomAccessFile(path.toFile(), "r"));
    } catch (FileNotFoundException anyRefusal) {
      throw Files.notExists(path)
          ? anyRefusal
          : new IOException(anyRefusal.getMessage(), anyRefusal);
    }
  }

  @Override
  public OutputStream create(String file) throws IOException {
    return Files.newOutputStream(pathOf(file), StandardOpenOption.CREATE_NEW);
  }

  @Override
  public boolean publish(String file, String temporary, byte[] content) throws IOException {
    Files.write(pathOf(temporary), content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    try {
      // A move would check for the target and then replace it, in two steps.
      Files.createLink(pathOf(file), pathOf(temporary));
    } catch (java.nio.file.FileAlreadyExistsException taken) {
      return false;
    } finally {
      Files.delete(pathOf(temporary));
    }
    try (FileChannel folder = FileChannel.open(pathOf(Locations.parentOf(file)))) {
      folder.force(true);
    }
    return true;
  }

  @Override
  public void makeFolder(String folder) throws IOException {
    if (!Files.isDirectory(pathOf(folder))) {
      Files.createDirectories(pathOf(folder));
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    Files.move(pathOf(from), pathOf(to));
  }

  @Override
  public void delete(String location, boolean recursive) throws IOException {
    Path root = pathOf(location);
    if (recursive && Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> all = Files.walk(root)) {
        for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(each);
        }
      }
    }
    Files.deleteIfExists(root);
  }

  private record Input(RandomAccessFile file) implements FileInput {
    @Override
    public void read(long position, byte[] target, int offset, int length) {
      try {
        file.seek(position);
        file.readFully(target, offset, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public int cheapReadBytes() {
      return 8 << 10;
    }

    @Override
    public void close() {
      try {
        file.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
