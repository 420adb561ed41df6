package io.spindle.bench.signatures;

import io.spindle.linkage.ClassIndex;
import io.spindle.linkage.ClassShape;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Takes a directory of Spindle's jars and one of Spark's. Exits with 1 if a declaration differs.
 */
public final class Signatures {
  private Signatures() {}

  public static void main(String[] args) throws IOException {
    List<Path> spindleJars = jarsIn(Path.of(args[0]));
    Comparison comparison;
    try (URLClassLoader spindle = loader(spindleJars);
        URLClassLoader spark = loader(jarsIn(Path.of(args[1])))) {
      comparison =
          new Comparison(new ClassIndex(spindle::getResource), new ClassIndex(spark::getResource));
      sparkClassesIn(spindleJars).forEach(comparison::compare);
    }
    comparison.findings().forEach(System.out::println);
    System.out.println(comparison.summary());
    System.exit(comparison.hasDifferences() ? 1 : 0);
  }

  private static List<Path> jarsIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  private static URLClassLoader loader(List<Path> jars) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      urls.add(jar.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static Set<String> sparkClassesIn(List<Path> jars) throws IOException {
    Set<String> names = new TreeSet<>();
    for (Path jar : jars) {
      try (JarFile file = new JarFile(jar.toFile())) {
        file.stream()
            .map(JarEntry::getName)
            .filter(entry -> ClassShape.isSparks(entry) && entry.endsWith(".class"))
            .forEach(entry -> names.add(entry.replace(".class", "")));
      }
    }
    return names;
  }
}
