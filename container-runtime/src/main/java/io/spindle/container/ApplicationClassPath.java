package io.spindle.container;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads the user's classes, the same way in the driver and in executors. */
public final class ApplicationClassPath {
  private ApplicationClassPath() {}

  /**
   * See {@link ApplicationLoader} for whose classes win.
   *
   * @param entries jars, directories, and {@code directory/*} for all the jars in one
   */
  public static ClassLoader loader(List<String> entries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry : entries) {
      for (Path path : expand(entry)) {
        urls.add(path.toUri().toURL());
      }
    }
    return new ApplicationLoader(
        urls.toArray(URL[]::new), ApplicationClassPath.class.getClassLoader());
  }

  private static List<Path> expand(String entry) throws IOException {
    if (!entry.endsWith("*")) {
      return List.of(Path.of(entry));
    }
    Path directory = Path.of(entry.substring(0, entry.length() - 1));
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
