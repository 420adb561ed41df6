package io.spindle.yarn.security;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.YarnSettings;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.client.util.YarnClientUtils;

/** Fetches delegation tokens, as the current user. */
public final class FileSystemTokens {
  private FileSystemTokens() {}

  /** The file systems that the settings show to be in use. */
  static Set<URI> named(Settings settings, Configuration conf) {
    Set<URI> found = new LinkedHashSet<>(List.of(FileSystem.getDefaultUri(conf)));
    Stream.of(
            settings.get(YarnSettings.STAGING_DIRECTORY).stream(),
            settings.get(SecuritySettings.FILE_SYSTEMS).stream(),
            conf.getTrimmedStringCollection("mapreduce.job.hdfs-servers").stream())
        .flatMap(locations -> locations)
        .map(FileSystemTokens::rootOf)
        .filter(root -> root.getScheme() != null)
        .forEach(found::add);
    return found;
  }

  private static URI rootOf(String location) {
    return new Path(location).toUri().resolve("/");
  }

  /**
   * Adds the tokens that an application starts with, which the ResourceManager renews. Those that
   * are there already, as under Oozie, are not asked for again.
   */
  public static void addForSubmission(
      Credentials credentials, Settings settings, Configuration conf) throws IOException {
    if (!UserGroupInformation.isSecurityEnabled()) {
      return;
    }
    String resourceManager = YarnClientUtils.getRmPrincipal(conf);
    if (resourceManager == null) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "The cluster uses Kerberos, but yarn.resourcemanager.principal is not set. Copy it from the cluster's yarn-site.xml.");
    }
    List<URI> unrenewed =
        settings.get(SecuritySettings.NOT_RENEWED_BY_YARN).stream()
            .map(FileSystemTokens::rootOf)
            .toList();
    for (URI fileSystem : named(settings, conf)) {
      add(
          credentials,
          fileSystem,
          unrenewed.contains(fileSystem.resolve("/")) ? "" : resourceManager,
          conf);
    }
  }

  static void add(Credentials credentials, URI fileSystem, String renewer, Configuration conf)
      throws IOException {
    try (FileSystem fs = FileSystem.newInstance(fileSystem, conf)) {
      fs.addDelegationTokens(renewer, credentials);
    }
  }
}
