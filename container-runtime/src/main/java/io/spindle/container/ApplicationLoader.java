package io.spindle.container;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Prefers the application's own jars to Spindle's, so that a job runs with the library versions
 * that it was built with. The engine keeps using its own. Types that pass between the two are the
 * exception: there must be one of each, and it is Spindle's.
 */
final class ApplicationLoader extends URLClassLoader {
  private static final List<String> SHARED =
      List.of(
          "java/",
          "javax/",
          "jdk/",
          "sun/",
          "com/sun/",
          "org/w3c/",
          "org/xml/",
          "io/spindle/",
          "org/apache/spark/",
          "scala/",
          "org/apache/hadoop/",
          "org/slf4j/",
          "org/apache/logging/",
          "org/apache/commons/logging/",
          // The engine's sketches travel as records, and so are looked up here by name.
          "com/clearspring/");

  private static final String KRYO = "com/esotericsoftware/";
  private static final String REGISTRATOR = "org/apache/spark/serializer/KryoRegistrator";
  private static final String SERVICES = "META-INF/services/";

  private @Nullable Boolean sharesKryo;

  static {
    registerAsParallelCapable();
  }

  ApplicationLoader(URL[] urls, ClassLoader spindle) {
    super(urls, spindle);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (ownVersionOf(name.replace('.', '/') + ".class") == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  /** Files at the top, such as Hadoop's and Log4j's settings, come from Spindle if it has them. */
  @Override
  public @Nullable URL getResource(String name) {
    URL own = name.contains("/") ? ownVersionOf(name) : null;
    return own != null ? own : super.getResource(name);
  }

  /** Spindle's providers of a service implement Spindle's version of it, not the application's. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    boolean ownService =
        name.startsWith(SERVICES)
            && ownVersionOf(name.substring(SERVICES.length()).replace('.', '/') + ".class") != null;
    return ownService ? findResources(name) : super.getResources(name);
  }

  private @Nullable URL ownVersionOf(String path) {
    for (String prefix : SHARED) {
      if (path.startsWith(prefix)) {
        return null;
      }
    }
    URL own = findResource(path);
    return own != null && path.startsWith(KRYO) && sharesKryo() ? null : own;
  }

  /** A registrator is handed the engine's Kryo, so a job that has one cannot also bring its own. */
  private synchronized boolean sharesKryo() {
    if (sharesKryo == null) {
      sharesKryo =
          findResource(REGISTRATOR + ".class") != null
              || Arrays.stream(getURLs()).anyMatch(ApplicationLoader::hasRegistrator);
    }
    return sharesKryo;
  }

  private static boolean hasRegistrator(URL entry) {
    try (JarFile jar = new JarFile(new File(entry.toURI()))) {
      for (JarEntry member : Collections.list(jar.entries())) {
        if (member.getName().endsWith(".class") && !member.getName().startsWith("META-INF/")) {
          try (InputStream bytes = jar.getInputStream(member)) {
            if (Arrays.asList(new ClassReader(bytes).getInterfaces()).contains(REGISTRATOR)) {
              return true;
            }
          }
        }
      }
      return false;
    } catch (IOException | URISyntaxException e) {
      return false; // A directory or a missing entry, which the class path may well have.
    }
  }
}
