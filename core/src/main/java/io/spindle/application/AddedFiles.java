package io.spindle.application;

import io.spindle.backend.Backend;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.shared.Broadcasts;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.SparkException;

/** The files and jars that a program gives its executors. */
public final class AddedFiles implements AutoCloseable {
  private static final Pattern HAS_SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/.*");

  private final FilesDirectory directory;
  private final Backend backend;
  private final Broadcasts broadcasts;
  private final HadoopAccess hadoop;
  private final boolean local;
  private final Map<String, String> files = new LinkedHashMap<>();
  private final Map<String, String> jars = new LinkedHashMap<>();

  /**
   * @param local whether the executors are in this process, and so share the driver's directory
   */
  AddedFiles(
      FilesDirectory directory,
      Backend backend,
      Broadcasts broadcasts,
      HadoopAccess hadoop,
      boolean local) {
    this.directory = directory;
    this.backend = backend;
    this.broadcasts = broadcasts;
    this.hadoop = hadoop;
    this.local = local;
  }

  /** Takes in what the settings name. On YARN the launcher has already given it to executors. */
  synchronized void addConfigured(Settings settings, ClassLoader loader) {
    if (local) {
      settings.get(ApplicationSettings.FILES).forEach(file -> addFile(file, false));
    } else if (directory.isTemporary()) {
      Stream.of(ApplicationSettings.FILES, ApplicationSettings.YARN_FILES)
          .flatMap(list -> settings.get(list).stream())
          .forEach(file -> add(Source.of(file), true, false));
    }
    for (String jar : settings.get(ApplicationSettings.JARS)) {
      Source source = Source.of(jar);
      if (local && !isOnClassPath(source, loader)) {
        addJar(jar);
      } else {
        jars.put(source.name(), source.address());
      }
    }
  }

  private static boolean isOnClassPath(Source jar, ClassLoader loader) {
    Set<File> entries = new HashSet<>();
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      entries.add(new File(entry).getAbsoluteFile());
    }
    for (ClassLoader level = loader; level != null; level = level.getParent()) {
      if (level instanceof URLClassLoader urls) {
        Arrays.stream(urls.getURLs()).forEach(url -> entries.add(new File(decoded(url.getPath()))));
      }
    }
    return jar.isLocal() && entries.contains(new File(jar.address()));
  }

  public Path directory() {
    return directory.path();
  }

  public synchronized void addFile(String location, boolean recursive) {
    add(Source.of(location), recursive, !local);
  }

  private void add(Source source, boolean recursive, boolean publish) {
    if (isKnown(source, files)) {
      return;
    }
    try {
      Map<String, Content> contents = contentsOf(source);
      if (!recursive && !contents.containsKey(source.name())) {
        throw Unchecked.rethrow(
            new SparkException(
                source.address() + " is a directory. Add it with addFile(path, true)."));
      }
      for (Map.Entry<String, Content> file : contents.entrySet()) {
        Path copy = directory.path().resolve(file.getKey());
        Files.createDirectories(copy.getParent());
        try (InputStream bytes = file.getValue().open()) {
          // Written aside first: in cluster mode the source may be the very file being replaced.
          Path partial = copy.resolveSibling("." + copy.getFileName() + ".partial");
          Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
          Files.move(partial, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        copy.toFile().setExecutable(true); // Scripts for pipe are shipped this way.
        if (publish) {
          publish(file.getKey(), () -> Files.newInputStream(copy), false);
        }
      }
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
    files.put(source.name(), source.address());
  }

  public synchronized void addJar(String location) {
    Source source = Source.of(location);
    if (isKnown(source, jars)) {
      return;
    }
    try {
      Content jar = contentsOf(source).get(source.name());
      if (jar == null) {
        throw new IllegalArgumentException(source.address() + " is a directory, not a jar.");
      }
      publish(source.name(), jar, true);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
    jars.put(source.name(), source.address());
  }

  private static boolean isKnown(Source source, Map<String, String> added) {
    String earlier = added.get(source.name());
    if (earlier != null && !earlier.equals(source.address())) {
      throw new IllegalArgumentException(
          "Cannot add %s: the name %s already stands for %s. Rename one of them."
              .formatted(source.address(), source.name(), earlier));
    }
    return earlier != null;
  }

  private void publish(String name, Content content, boolean jar) throws IOException {
    try (InputStream bytes = content.open()) {
      backend.addFile(name, broadcasts.publish(bytes), jar);
    }
  }

  /** The source, or each file under it, by the relative path that its copy will have. */
  private Map<String, Content> contentsOf(Source source) throws IOException {
    Map<String, Content> contents = new TreeMap<>();
    if (!source.isLocal()) {
      hadoop
          .filesUnder(source.address())
          .forEach((below, file) -> contents.put(source.name() + below, () -> hadoop.open(file)));
      return contents;
    }
    Path root = Path.of(source.address());
    if (!Files.exists(root)) {
      throw new FileNotFoundException("Cannot add " + root + ": it does not exist.");
    }
    try (Stream<Path> tree = Files.walk(root, java.nio.file.FileVisitOption.FOLLOW_LINKS)) {
      tree.filter(Files::isRegularFile)
          .forEach(
              file ->
                  contents.put(
                      Path.of(source.name()).resolve(root.relativize(file)).toString(),
                      () -> Files.newInputStream(file)));
    }
    return contents;
  }

  public synchronized List<String> files() {
    return List.copyOf(files.values());
  }

  public synchronized List<String> jars() {
    return List.copyOf(jars.values());
  }

  @Override
  public void close() {
    directory.close();
  }

  /** Undoes a URI's escapes; text that is no valid URI was not escaped. */
  private static String decoded(String path) {
    try {
      return new URI(path).getPath();
    } catch (java.net.URISyntaxException e) {
      return path;
    }
  }

  private interface Content {
    InputStream open() throws IOException;
  }

  /** A local absolute path or a URI, and the name it goes by: what follows a #, or else its own. */
  private record Source(String address, String name, boolean isLocal) {
    static Source of(String location) {
      int hash = new File(location).exists() ? -1 : location.lastIndexOf('#');
      String address = hash < 0 ? location : location.substring(0, hash);
      if (address.startsWith("file:") || address.startsWith("local:")) {
        address = decoded(address.replaceFirst("^\\w+:(//[^/]*)?", ""));
      }
      boolean isLocal = !HAS_SCHEME.matcher(address).matches();
      if (isLocal) {
        address = Path.of(address).toAbsolutePath().normalize().toString();
      }
      String name = new File(hash < 0 ? address : location.substring(hash + 1)).getName();
      if (name.isEmpty() || name.equals(".") || name.equals("..")) {
        throw new IllegalArgumentException("'" + location + "' does not name a file.");
      }
      return new Source(address, name, isLocal);
    }
  }
}
