package io.spindle.storage;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** This machine's files, without Hadoop's start-up time and copying. Checksums go with them. */
final class LocalStore implements Store {
  static final String SCHEME = "file:";

  private static Path pathOf(String location) {
    return Path.of(location.substring(SCHEME.length()));
  }

  static boolean isLink(String location) {
    return Files.isSymbolicLink(pathOf(location));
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
    } catch (FileSystemException e) {
      if (Files.isRegularFile(pathOf(Locations.parentOf(location)))) {
        return null;
      }
      throw e;
    }
  }

  @Override
  public List<Entry> list(String folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(pathOf(folder))) {
      for (Path child : children) {
        if (Checksums.isChecksumFile(child.getFileName().toString())) {
          continue;
        }
        Entry entry = find(SCHEME + child);
        if (entry != null) {
          entries.add(entry);
        } else if (child.toString().contains("\uFFFD")) {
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
    Input data = open(path);
    Path checksums = Checksums.beside(path);
    if (!checksums.toFile().exists()) {
      return data;
    }
    try {
      long length = data.file.length();
      Input sums = open(checksums);
      return new Checksums.Input(path, data, length, sums, sums.file.length());
    } catch (IOException e) {
      data.close();
      throw e;
    }
  }

  private static Input open(Path path) throws IOException {
    try {
      return new Input(new RandomAccessFile(path.toFile(), "r"));
    } catch (FileNotFoundException anyRefusal) {
      // That exception does not tell a missing file from a forbidden one.
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      throw new IOException(anyRefusal.getMessage(), anyRefusal);
    }
  }

  @Override
  public OutputStream create(String file) throws IOException {
    Path path = pathOf(file);
    return new Checksums.Output(Files.newOutputStream(path, StandardOpenOption.CREATE_NEW), path);
  }

  @Override
  public boolean publish(String file, String temporary, byte[] content) throws IOException {
    Files.write(pathOf(temporary), content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    try {
      // A move would check for the target and then replace it, in two steps.
      Files.createLink(pathOf(file), pathOf(temporary));
    } catch (FileAlreadyExistsException taken) {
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
    // In this order a crash leaves no checksums behind, and the move can be repeated.
    Path checksums = Checksums.beside(pathOf(from));
    if (checksums.toFile().exists()) {
      replace(checksums, Checksums.beside(pathOf(to)));
    }
    if (Files.exists(pathOf(to), LinkOption.NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(to);
    }
    replace(pathOf(from), pathOf(to));
  }

  /** Nobody sees a part of a file that has to be copied to another device. */
  private static void replace(Path from, Path to) throws IOException {
    try {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException otherDevice) {
      if (Files.isDirectory(from)) {
        throw otherDevice;
      }
      Path copy = to.resolveSibling("." + UUID.randomUUID());
      try {
        Files.move(Files.copy(from, copy), to, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(copy);
      }
      Files.deleteIfExists(from);
    }
  }

  static boolean isOneDevice(String first, String second) throws IOException {
    return Files.getFileStore(pathOf(first)).equals(Files.getFileStore(pathOf(second)));
  }

  @Override
  public void shareLike(String folder, String model) throws IOException {
    if (!pathOf(model).getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return;
    }
    int mode = (Integer) Files.getAttribute(pathOf(model), "unix:mode");
    if ((mode & SHARED) != 0) {
      try {
        Files.setAttribute(pathOf(folder), "unix:mode", mode);
        Files.setAttribute(
            pathOf(folder), "unix:gid", Files.getAttribute(pathOf(model), "unix:gid"));
      } catch (FileSystemException notPermitted) {
        // The folder is another user's, or this one is not in that group.
      }
    }
  }

  @Override
  public boolean exists(String location) throws IOException {
    return find(location) != null;
  }

  @Override
  public void checkWritable(String folder) throws IOException {
    Path path = pathOf(folder);
    path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
  }

  @Override
  public boolean isOwn(String location) throws IOException {
    return Files.getOwner(pathOf(location)).getName().equals(System.getProperty("user.name"));
  }

  @Override
  public void delete(String location, boolean recursive) throws IOException {
    Path root = pathOf(location);
    if (recursive && Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(root)) {
        for (Path child : children) {
          delete(SCHEME + child, true);
        }
      } catch (NoSuchFileException deletedByAnother) {
        return;
      }
    }
    File checksums = Checksums.beside(root).toFile();
    if (checksums.exists()) {
      Files.deleteIfExists(checksums.toPath());
    }
    Files.deleteIfExists(root);
  }

  private static final class Input implements FileInput {
    private final RandomAccessFile file;

    /** Where the file's pointer is, or -1 after a failure. Each seek is a system call. */
    private long pointer;

    Input(RandomAccessFile file) {
      this.file = file;
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
      try {
        boolean isThere = pointer == position && position >= 0;
        pointer = -1;
        if (!isThere) {
          file.seek(position);
        }
        file.readFully(target, offset, length);
        pointer = position + length;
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
