package io.spindle.shuffle.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a file among an application's directories. A NodeManager can read every user's files, so no
 * symbolic link is followed in the part of a path that the application controls.
 */
final class Roots {
  private static final Set<OpenOption> READ_NO_LINKS =
      Collections.unmodifiableSet(
          new HashSet<OpenOption>(
              Arrays.<OpenOption>asList(StandardOpenOption.READ, NOFOLLOW_LINKS)));

  private final List<Path> bases;
  private final Path below;

  /** Each root is {@code below} resolved against a base. Only the bases may contain links. */
  Roots(List<Path> bases, Path below) {
    this.bases = new ArrayList<>(bases);
    this.below = below;
  }

  ReadableFile open(String directory, String fileName) throws IOException {
    Path relative = below.resolve(directory).resolve(fileName);
    for (Path base : bases) {
      Path path = base.resolve(relative);
      if (path.toFile().exists()) {
        checkKinds(base, relative);
        if (!below.toString().isEmpty()) { // Otherwise the application reads, with its own rights.
          checkOwner(base.resolve(below), path);
        }
        return new ReadableFile(path, openBelow(base, relative));
      }
    }
    throw new FileNotFoundException(relative + " is missing from " + bases);
  }

  /** Also keeps out named pipes, whose opening would block the thread. */
  private static void checkKinds(Path base, Path relative) throws IOException {
    int depth = relative.getNameCount();
    for (int i = 1; i <= depth; i++) {
      Path path = base.resolve(relative.subpath(0, i));
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      if (kind.isSymbolicLink()) {
        throw new IOException(path + " is a symbolic link, which block files may not use");
      }
      if (i < depth ? !kind.isDirectory() : !kind.isRegularFile()) {
        throw new IOException(path + " is not a " + (i < depth ? "directory" : "regular file"));
      }
    }
  }

  /**
   * Keeps out hard links to other users' files. The root's owner is whoever the containers run as,
   * which is the application's user only under Kerberos.
   */
  private static void checkOwner(Path root, Path file) throws IOException {
    if (!Files.getOwner(root).equals(Files.getOwner(file, NOFOLLOW_LINKS))) {
      throw new IOException(file + " belongs to another user than " + root);
    }
  }

  private static FileChannel openBelow(Path base, Path relative) throws IOException {
    try (DirectoryStream<Path> top = Files.newDirectoryStream(base)) {
      return top instanceof SecureDirectoryStream
          ? descend((SecureDirectoryStream<Path>) top, relative)
          : FileChannel.open(base.resolve(relative), READ_NO_LINKS); // macOS and Windows.
    }
  }

  /** Opens one segment at a time, so that a link swapped in after the check is not followed. */
  private static FileChannel descend(SecureDirectoryStream<Path> parent, Path relative)
      throws IOException {
    int depth = relative.getNameCount();
    if (depth == 1) {
      return (FileChannel) parent.newByteChannel(relative, READ_NO_LINKS);
    }
    try (SecureDirectoryStream<Path> child =
        parent.newDirectoryStream(relative.getName(0), NOFOLLOW_LINKS)) {
      return descend(child, relative.subpath(1, depth));
    }
  }
}
