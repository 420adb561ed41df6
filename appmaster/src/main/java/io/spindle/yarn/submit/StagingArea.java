package io.spindle.yarn.submit;

import io.spindle.conf.Settings;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.launch.StagedFile;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.launch.YarnSettings;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.ApplicationId;

/**
 * A user's private directory on the cluster's file system. It holds the runtime archives, and a
 * directory for each application until that ends.
 */
final class StagingArea implements Closeable {
  private static final FsPermission PRIVATE = new FsPermission((short) 0700);
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

  private final FileSystem fs;
  private final Path root;

  StagingArea(Settings settings, Configuration conf) throws IOException {
    Optional<Path> base = settings.get(YarnSettings.STAGING_DIRECTORY).map(Path::new);
    // An instance of its own, because programs do close the shared one.
    fs = FileSystem.newInstance(base.map(Path::toUri).orElse(FileSystem.getDefaultUri(conf)), conf);
    String user = UserGroupInformation.getCurrentUser().getShortUserName();
    root =
        fs.makeQualified(
            new Path(
                base.isPresent() ? new Path(base.get(), user) : fs.getHomeDirectory(),
                ".spindleStaging"));
  }

  Path directoryOf(ApplicationId application) {
    return new Path(root, application.toString());
  }

  void create(ApplicationId application) throws IOException {
    fs.mkdirs(root.getParent());
    FileSystem.mkdirs(fs, root, PRIVATE);
    fs.mkdirs(directoryOf(application), PRIVATE);
  }

  void delete(ApplicationId application) throws IOException {
    fs.delete(directoryOf(application), true);
  }

  /**
   * Deletes what ended applications left, when they were killed with no launcher following them.
   */
  void sweep(Predicate<ApplicationId> hasEnded) throws IOException {
    long cutoff = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    for (FileStatus entry : fs.listStatus(root)) {
      String name = entry.getPath().getName();
      if (name.matches("application_[0-9]+_[0-9]+")
          && entry.getModificationTime() < cutoff
          && hasEnded.test(ApplicationId.fromString(name))) {
        fs.delete(entry.getPath(), true);
      }
    }
  }

  StagedFile stageRuntime(RuntimeArchive runtime, ApplicationId application) throws IOException {
    Path archive =
        new Path(
            root, "runtime-" + runtime.contentHash(UserCache.directory("runtime-hashes")) + ".tar");
    if (!fs.exists(archive)) {
      Progress.LOG.info("Uploading Spindle's runtime to {}", archive);
      Path draft = new Path(directoryOf(application), archive.getName());
      runtime.writeTo(fs.create(draft));
      // Losing a race with another submission is fine: its archive is the same.
      if (!fs.exists(archive)) {
        fs.rename(draft, archive);
      }
    }
    return StagedFile.of(
        ApplicationPlan.RUNTIME_LINK, fs.getFileStatus(archive), StagedFile.Kind.SHARED_ARCHIVE);
  }

  /** A file that is on this file system already is used where it lies. */
  StagedFile stage(UserFile file, StagedFile.Kind kind, Path directory) throws IOException {
    Path source = file.hadoopPath();
    FileSystem from = source.getFileSystem(fs.getConf());
    if (from instanceof LocalFileSystem local) {
      from = local.getRaw(); // A stale .crc file beside it is no reason to fail.
    }
    try {
      FileStatus status = from.getFileStatus(source);
      if (file.isLocal() || !from.getUri().equals(fs.getUri())) {
        // YARN tells an archive's format by its name, so that is kept.
        Path copy = new Path(directory, source.getName());
        FileUtil.copy(from, status, fs, copy, false, false, fs.getConf());
        status = fs.getFileStatus(copy);
      }
      return StagedFile.of(file.link(), status, kind);
    } catch (FileNotFoundException e) {
      throw file.missing();
    }
  }

  StagedFile stageKeytab(UserFile keytab, ApplicationId application) throws IOException {
    keytab.requireReadable();
    Path copy = new Path(directoryOf(application), ApplicationPlan.KEYTAB_LINK);
    try (OutputStream out = FileSystem.create(fs, copy, new FsPermission((short) 0600))) {
      Files.copy(keytab.localPath(), out);
    }
    return StagedFile.of(ApplicationPlan.KEYTAB_LINK, fs.getFileStatus(copy), StagedFile.Kind.FILE);
  }

  /** Writes the plan, with the files that every container needs on its class path. */
  StagedFile stageBundle(ApplicationPlan plan, RuntimeArchive runtime) throws IOException {
    Path bundle = new Path(plan.stagingDirectory(), ApplicationPlan.BUNDLE_LINK + ".zip");
    try (ZipOutputStream zip = new ZipOutputStream(fs.create(bundle))) {
      for (Map.Entry<String, URL> file :
          YarnConfigurations.files(new Settings(plan.settings())).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        try (InputStream in = file.getValue().openStream()) {
          in.transferTo(zip);
        }
      }
      zip.putNextEntry(new ZipEntry(ApplicationPlan.PLAN_FILE));
      zip.write(plan.encode());
      zip.putNextEntry(new ZipEntry(ApplicationPlan.CLASS_PATH_FILE));
      zip.write(
          runtime
              .javaOptions(ApplicationPlan.RUNTIME_LINK, ApplicationPlan.BUNDLE_LINK)
              .getBytes(StandardCharsets.UTF_8));
    }
    return StagedFile.of(
        ApplicationPlan.BUNDLE_LINK, fs.getFileStatus(bundle), StagedFile.Kind.ARCHIVE);
  }

  @Override
  public void close() throws IOException {
    fs.close();
  }
}
