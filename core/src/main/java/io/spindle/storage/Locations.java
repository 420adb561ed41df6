package io.spindle.storage;

/** Locations as text. Unlike Hadoop's paths, they take any character in a name and cost nothing. */
public final class Locations {
  private Locations() {}

  public static String child(String folder, String name) {
    return folder.endsWith("/") ? folder + name : folder + "/" + name;
  }

  public static String nameOf(String location) {
    return location.substring(location.lastIndexOf('/') + 1);
  }

  public static long depthOf(String location) {
    return location.chars().filter(each -> each == '/').count();
  }

  /** A root is its own parent. */
  public static String parentOf(String location) {
    int authority = location.indexOf("://");
    int root = location.indexOf('/', authority < 0 ? 0 : authority + 3);
    return root < 0
        ? location
        : location.substring(0, Math.max(location.lastIndexOf('/'), root + 1));
  }

  /** Whether {@code location} is {@code folder} or lies below it. */
  public static boolean isWithin(String location, String folder) {
    return location.equals(folder) || location.startsWith(child(folder, ""));
  }
}
