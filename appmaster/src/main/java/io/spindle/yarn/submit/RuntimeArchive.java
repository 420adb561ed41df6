package io.spindle.yarn.submit;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The jars that this JVM runs on, as one archive for containers. Its name is a hash of its content,
 * so it is uploaded once, and unpacked once on each node.
 */
final class RuntimeArchive {
  private static final Logger LOG = LoggerFactory.getLogger(RuntimeArchive.class);
  private static final int HASH_DIGITS = 32;

  /** Where bin/spindle says that it has a class-data archive for these jars in a container. */
  private static final String CLASS_DATA_PROPERTY = "io.spindle.containerClasses";

  private static final String CLASS_DATA = "classes.jsa";
  private static final Instant FIXED_TIME = Instant.parse("2020-01-01T00:00:00Z");

  private final List<String> classPath = new ArrayList<>();
  private final Map<String, Path> files = new LinkedHashMap<>();

  /**
   * @param entries jars and directories of classes, in class path order
   * @param classData a class-data archive, which knows the jars by their names, sizes and times
   */
  RuntimeArchive(Collection<Path> entries, Optional<Path> classData) throws IOException {
    classData.ifPresent(file -> files.put(CLASS_DATA, file));
    for (Path entry : entries) {
      String name = entry.getFileName().toString().replaceAll("[^\\w.-]", "_");
      while (classPath.contains(name)) {
        name = classPath.size() + "-" + name;
      }
      Path place = Path.of(name);
      classPath.add(name);
      try (Stream<Path> tree = Files.walk(entry.toRealPath())) {
        Path root = entry.toRealPath();
        tree.filter(Files::isRegularFile)
            .sorted()
            .forEach(file -> files.put(place.resolve(root.relativize(file)).toString(), file));
      }
    }
  }

  /**
   * Takes every jar on the class path, since a program's own libraries cannot be told from
   * Spindle's. Of directories it takes only Spindle's: another could be the user's whole home.
   */
  static RuntimeArchive ofThisJvm() throws IOException {
    Set<Path> entries = new LinkedHashSet<>();
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      Path path = Path.of(entry);
      if (Files.isRegularFile(path) || Files.isDirectory(path.resolve("io/spindle"))) {
        entries.add(path.toRealPath());
      }
    }
    // These are the jars that a manifest or a build tool's class loader has added.
    ClassLoader loader = RuntimeArchive.class.getClassLoader();
    for (URL manifest : Collections.list(loader.getResources("META-INF/MANIFEST.MF"))) {
      if (manifest.openConnection() instanceof JarURLConnection jar
          && jar.getJarFileURL().getProtocol().equals("file")) {
        entries.add(Path.of(URI.create(jar.getJarFileURL().toString())).toRealPath());
      }
    }
    return new RuntimeArchive(
        entries,
        Optional.ofNullable(System.getProperty(CLASS_DATA_PROPERTY))
            .map(Path::of)
            .filter(file -> file.toFile().length() > 0));
  }

  /**
   * For a JVM that has the archive unpacked in {@code directory}, and one more class path entry.
   */
  String javaOptions(String directory, String lastEntry) {
    return (files.containsKey(CLASS_DATA)
            ? "-XX:SharedArchiveFile=" + directory + "/" + CLASS_DATA + " "
            : "")
        + classPath.stream()
            .map(entry -> directory + "/" + entry + ":")
            .collect(Collectors.joining("", "-cp ", lastEntry));
  }

  /** Reads the files only if {@code cache} has no hash for their present sizes and times. */
  String contentHash(Path cache) throws IOException {
    MessageDigest fingerprint = sha256();
    for (Map.Entry<String, Path> entry : files.entrySet()) {
      Path file = entry.getValue();
      String facts =
          entry.getKey()
              + "\0"
              + file
              + "\0"
              + Files.size(file)
              + "\0"
              + Files.getLastModifiedTime(file)
              + "\n";
      fingerprint.update(facts.getBytes(StandardCharsets.UTF_8));
    }
    Path note = cache.resolve(hex(fingerprint));
    if (Files.isReadable(note) && Files.size(note) == HASH_DIGITS) {
      return Files.readString(note);
    }
    MessageDigest content = sha256();
    writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), content));
    String hash = hex(content);
    try {
      Files.createDirectories(cache);
      Files.writeString(note, hash);
    } catch (IOException e) {
      LOG.debug("Cannot keep the runtime's hash in {}", cache, e);
    }
    return hash;
  }

  /** Closes {@code out}. It is a tar file because YARN keeps the times of files only from those. */
  void writeTo(OutputStream out) throws IOException {
    try (var tar = new TarArchiveOutputStream(new BufferedOutputStream(out, 1 << 16), "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, Path> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(Files.size(file.getValue()));
        entry.setModTime(
            files.containsKey(CLASS_DATA)
                ? Files.getLastModifiedTime(file.getValue()).toMillis() / 1000 * 1000
                : FIXED_TIME.toEpochMilli());
        tar.putArchiveEntry(entry);
        Files.copy(file.getValue(), tar);
        tar.closeArchiveEntry();
      }
    }
  }

  private static String hex(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, HASH_DIGITS / 2);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
