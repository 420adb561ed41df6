package io.spindle.yarn.submit;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.launch.StagedFile;
import io.spindle.yarn.launch.YarnSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.yarn.api.records.ApplicationId;

/** The user's jars, files and archives that go to every container. */
final class DistributedFiles {
  /** A link's name reaches a shell between double quotes, unescaped. */
  private static final Pattern SAFE_LINK = Pattern.compile("(?!\\.\\.?$)[^\"$`\\\\:/\\p{Cntrl}]+");

  private static final Set<String> TAKEN =
      Set.of(
          ApplicationPlan.RUNTIME_LINK,
          ApplicationPlan.BUNDLE_LINK,
          ApplicationPlan.KEYTAB_LINK,
          "tmp",
          "container_tokens",
          "launch_container.sh");

  private record Entry(UserFile file, StagedFile.Kind kind) {}

  private final Map<String, Entry> byLink = new LinkedHashMap<>();
  private final Set<String> classPath = new LinkedHashSet<>();

  /** Checks all that can be checked without the cluster. */
  DistributedFiles(Settings settings) {
    for (UserFile jar : listed(settings, ApplicationSettings.JARS, YarnSettings.JARS)) {
      add(jar, StagedFile.Kind.FILE);
      classPath.add(jar.isOnEveryNode() ? jar.localPath().toString() : jar.link());
    }
    listed(settings, ApplicationSettings.FILES, ApplicationSettings.YARN_FILES)
        .forEach(file -> add(file, StagedFile.Kind.FILE));
    settings
        .get(YarnSettings.ARCHIVES)
        .forEach(archive -> add(UserFile.parse(archive), StagedFile.Kind.ARCHIVE));
  }

  private static List<UserFile> listed(
      Settings settings, Setting<List<String>> first, Setting<List<String>> second) {
    return Stream.concat(settings.get(first).stream(), settings.get(second).stream())
        .map(UserFile::parse)
        .toList();
  }

  private void add(UserFile file, StagedFile.Kind kind) {
    if (file.isOnEveryNode()) {
      return;
    }
    file.requireReadable();
    String remedy = " Give it another name by writing " + file.location() + "#name.";
    if (!SAFE_LINK.matcher(file.link()).matches() || TAKEN.contains(file.link())) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "A file in a container cannot be called '" + file.link() + "'." + remedy);
    }
    Entry earlier = byLink.putIfAbsent(file.link(), new Entry(file, kind));
    if (earlier != null && !earlier.file().hadoopPath().equals(file.hadoopPath())) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          file.location() + " has the same name as " + earlier.file().location() + "." + remedy);
    }
  }

  /** The jars, as a container sees them. */
  List<String> classPath() {
    return List.copyOf(classPath);
  }

  List<StagedFile> stage(StagingArea staging, ApplicationId application) throws IOException {
    List<StagedFile> staged = new ArrayList<>();
    for (Entry entry : byLink.values()) {
      var directory =
          new org.apache.hadoop.fs.Path(
              staging.directoryOf(application), Integer.toString(staged.size()));
      staged.add(staging.stage(entry.file(), entry.kind(), directory));
    }
    return staged;
  }
}
