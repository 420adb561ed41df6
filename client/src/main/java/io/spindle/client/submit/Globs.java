package io.spindle.client.submit;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.yarn.submit.UserFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Expands wildcards in the names of files on this machine, as in {@code --jars 'lib/*.jar'}. */
final class Globs {
  private Globs() {}

  static Settings expand(Settings settings, List<Setting<List<String>>> lists) throws IOException {
    Settings expanded = settings;
    for (Setting<List<String>> list : lists) {
      List<String> files = new ArrayList<>();
      for (String entry : settings.get(list)) {
        files.addAll(expand(entry));
      }
      expanded =
          files.equals(settings.get(list))
              ? expanded
              : expanded.with(list.key(), String.join(",", files));
    }
    return expanded;
  }

  private static List<String> expand(String entry) throws IOException {
    UserFile file = UserFile.parse(entry);
    if (!file.scheme().equals("file")
        || !file.link().contains("*")
        || Files.exists(file.localPath())) {
      return List.of(entry);
    }
    Path directory = file.localPath().getParent();
    List<String> matches = new ArrayList<>();
    if (directory != null && Files.isDirectory(directory)) {
      try (DirectoryStream<Path> found = Files.newDirectoryStream(directory, file.link())) {
        found.forEach(match -> matches.add(match.toUri().toString()));
      }
    }
    if (matches.isEmpty()) {
      throw file.missing();
    }
    Collections.sort(matches);
    return matches;
  }
}
