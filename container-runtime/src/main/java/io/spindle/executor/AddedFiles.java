package io.spindle.executor;

import static java.util.Objects.requireNonNull;

import io.spindle.cache.BroadcastStore;
import io.spindle.protocol.ToExecutor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The files and jars that the application added while running. Thread-safe. */
final class AddedFiles {
  private final Path directory;
  private final JarLoader jars;
  private final Queue<ToExecutor.AddFile> waiting = new ConcurrentLinkedQueue<>();

  private static final class JarLoader extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    JarLoader(ClassLoader parent) {
      super(new URL[0], parent);
    }

    void add(Path jar) throws IOException {
      addURL(jar.toUri().toURL());
    }
  }

  AddedFiles(Path directory, ClassLoader userClasses) {
    this.directory = directory;
    this.jars = new JarLoader(userClasses);
  }

  ClassLoader classLoader() {
    return jars;
  }

  void expect(ToExecutor.AddFile file) {
    waiting.add(file);
  }

  /** Returns once every expected file is in place. */
  void fetchExpected(BroadcastStore broadcasts) throws IOException {
    if (waiting.isEmpty()) {
      return;
    }
    synchronized (this) {
      for (ToExecutor.AddFile file = waiting.peek(); file != null; file = waiting.peek()) {
        Path target = directory.resolve(file.name());
        // In local mode the driver has put it there.
        if (!Files.exists(target)) {
          broadcasts.get(file.broadcastId(), content -> save(content, target));
        }
        if (file.jar()) {
          jars.add(target);
        }
        waiting.remove();
      }
    }
  }

  private static String save(InputStream content, Path target) {
    try {
      Path partial =
          Files.createDirectories(requireNonNull(target.getParent()))
              .resolve("." + UUID.randomUUID());
      Files.copy(content, partial);
      partial
          .toFile()
          .setExecutable(true); // Programs add scripts in order to pipe records through them.
      return Files.move(partial, target).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
