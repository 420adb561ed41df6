package io.spindle.client.submit;

import io.spindle.conf.Setting;
import java.nio.file.Path;
import java.util.List;

/** Which Maven artifacts an application needs, and where they are found. */
public final class PackageSettings {
  public static final Setting<List<String>> PACKAGES =
      Setting.list("spark.jars.packages")
          .doc(
              "Maven artifacts to add to the jars, with their dependencies, each as group:artifact:version.")
          .check(
              all ->
                  all.stream()
                      .allMatch(
                          each ->
                              each.matches("[\\w.-]+:[\\w.-]+:[\\w.+-]+") && !each.contains("..")),
              "each must be group:artifact:version")
          .defaultValue("");

  public static final Setting<List<String>> EXCLUDES =
      Setting.list("spark.jars.excludes")
          .doc("Dependencies of those artifacts to leave out, each as group:artifact.")
          .check(
              all -> all.stream().allMatch(each -> each.matches("[\\w.*-]+:[\\w.*-]+")),
              "each must be group:artifact")
          .defaultValue("");

  public static final Setting<List<String>> REPOSITORIES =
      Setting.list("spark.jars.repositories")
          .doc("The URLs of Maven repositories to try first.")
          .defaultValue("");

  public static final Setting<List<String>> DEFAULT_REPOSITORIES =
      Setting.list("spindle.jars.defaultRepositories")
          .doc("The repositories to try after those. Name a site's mirror here.")
          .derivedDefault(
              "~/.m2/repository, then Maven Central",
              settings ->
                  List.of(
                      Path.of(System.getProperty("user.home"), ".m2", "repository")
                          .toUri()
                          .toString(),
                      "https://repo.maven.apache.org/maven2"));

  private PackageSettings() {}
}
