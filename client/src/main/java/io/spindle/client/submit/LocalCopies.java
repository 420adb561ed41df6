package io.spindle.client.submit;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.submit.UserFile;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Gives the launcher a path on this machine for each jar, wherever that lies. */
final class LocalCopies {
  private final Settings settings;
  private final Map<String, Path> downloaded = new HashMap<>();

  LocalCopies(Settings settings) {
    this.settings = settings;
  }

  Path of(UserFile file) throws IOException {
    if (file.isLocal()) {
      file.requireReadable();
      return file.localPath();
    }
    Path copy = downloaded.get(file.location());
    if (copy == null) {
      copy = Files.createTempFile("spindle-", ".jar");
      copy.toFile().deleteOnExit();
      Download.copy(file, settings, copy);
      downloaded.put(file.location(), copy);
    }
    return copy;
  }

  /** A class apart, so that Hadoop is loaded only for a download. */
  private static final class Download {
    static void copy(UserFile file, Settings settings, Path target) {
      Configuration conf = new Configuration();
      settings.withPrefix("spark.hadoop.").forEach(conf::set);
      try (InputStream in = file.hadoopPath().getFileSystem(conf).open(file.hadoopPath());
          OutputStream out = Files.newOutputStream(target)) {
        in.transferTo(out);
      } catch (FileNotFoundException e) {
        throw file.missing();
      } catch (IOException e) {
        throw new SpindleException(
            ErrorCode.INVALID_ARGUMENT,
            "Cannot read " + file.location() + ": " + e.getMessage(),
            e);
      }
    }
  }
}
