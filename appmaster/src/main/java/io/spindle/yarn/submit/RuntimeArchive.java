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
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The jars that this JVM runs on, as one archive for containers. Its name is a hash of its content,
 * so it is uploaded once, and unpacked once on each node.
 */
final class RuntimeArchive {
  private static final Logger LOG = LoggerFactory.getLogger(RuntimeArchive.class);
  private static final int HASH_DIGITS = 32;

  private final List<String> classPath = new ArrayList<>();
  private final Map<String, Path> files = new LinkedHashMap<>();

  /** Takes jars and directories of classes, in class path order. */
  RuntimeArchive(Collection<Path> entries) throws IOException {
    for (Path entry : entries) {
      String name =
          classPath.size() + "-" + entry.getFileName().toString().replaceAll("[^\\w.-]", "_");
      classPath.add(name);
      try (Stream<Path> tree = Files.walk(entry.toRealPath())) {
        Path root = entry.toRealPath();
        tree.filter(Files::isRegularFile)
            .sorted()
            .forEach(
                file -> files.put(Path.of(name).resolve(root.relativize(file)).toString(), file));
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
    return new RuntimeArchive(entries);
  }

  /** Relative to the unpacked archive. */
  List<String> classPath() {
    return classPath;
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

  /** Closes {@code out}. The jars are compressed already, so the archive is not. */
  void writeTo(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, Path> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        Files.copy(file.getValue(), zip);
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
