package io.spindle.yarn.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.conf.Redaction;
import io.spindle.conf.Settings;
import io.spindle.yarn.security.SecuritySettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.ApplicationAccessType;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.LocalResource;

/** Makes the launch contexts of one application's containers. */
public final class LaunchContexts {
  private final List<StagedFile> files;
  private final Path stagingDirectory;
  private final Configuration conf;
  private final Redaction redaction;
  private final Map<String, StagedFile> secretScripts = new HashMap<>();
  private final String user;
  private final Map<ApplicationAccessType, String> access;

  /**
   * @param furtherFiles besides those of the plan
   */
  public LaunchContexts(ApplicationPlan plan, List<StagedFile> furtherFiles, Configuration conf)
      throws IOException {
    this.stagingDirectory = new Path(plan.stagingDirectory());
    this.conf = conf;
    this.redaction = new Redaction(new Settings(plan.settings()));
    this.files = Stream.concat(plan.files().stream(), furtherFiles.stream()).toList();
    this.user = UserGroupInformation.getCurrentUser().getShortUserName();
    this.access = SecuritySettings.accessLists(user, new Settings(plan.settings()));
  }

  public ContainerLaunchContext create(
      JvmSpec whole,
      String mainClass,
      List<String> arguments,
      Map<String, ByteBuffer> serviceData,
      Credentials credentials)
      throws IOException {
    Map<String, LocalResource> resources = new LinkedHashMap<>();
    files.forEach(file -> resources.put(file.link(), file.toResource()));
    LaunchSecrets secrets = LaunchSecrets.of(whole, redaction);
    JvmSpec jvm = secrets.rest();
    String start = "exec ";
    if (!secrets.script().isEmpty()) {
      resources.put(LaunchSecrets.LINK, stage(secrets.script()).toResource());
      start = ". ./" + LaunchSecrets.LINK + " && exec ";
    }

    Map<String, String> environment = new TreeMap<>();
    if (!UserGroupInformation.isSecurityEnabled()) {
      environment.put("HADOOP_USER_NAME", ShellText.value(user));
    }
    jvm.environment().forEach((name, value) -> environment.put(name, ShellText.value(value)));

    List<String> words = new ArrayList<>(List.of("{{JAVA_HOME}}/bin/java"));
    words.addAll(JvmOptions.of(jvm));
    words.add("@" + ApplicationPlan.BUNDLE_LINK + "/" + ApplicationPlan.CLASS_PATH_FILE);
    words.add(mainClass);
    words.addAll(arguments);
    String command =
        words.stream()
            .map(ShellText::word)
            .collect(Collectors.joining(" ", start, " 1>'<LOG_DIR>/stdout' 2>'<LOG_DIR>/stderr'"));

    return ContainerLaunchContext.newInstance(
        resources, environment, List.of(command), serviceData, encode(credentials), access);
  }

  private synchronized StagedFile stage(String script) throws IOException {
    StagedFile staged = secretScripts.get(script);
    if (staged == null) {
      Path file = new Path(stagingDirectory, "secrets-" + UUID.randomUUID());
      // An instance of its own, because programs do close the shared one.
      try (FileSystem fs = FileSystem.newInstance(file.toUri(), conf)) {
        try (OutputStream out = FileSystem.create(fs, file, new FsPermission((short) 0600))) {
          out.write(script.getBytes(UTF_8));
        }
        staged = StagedFile.of(LaunchSecrets.LINK, fs.getFileStatus(file), StagedFile.Kind.FILE);
      }
      secretScripts.put(script, staged);
    }
    return staged;
  }

  private static ByteBuffer encode(Credentials credentials) throws IOException {
    // With the ApplicationMaster's token, any container could act for the application.
    Credentials passedOn = new Credentials(credentials);
    passedOn
        .getAllTokens()
        .removeIf(token -> token.getKind().toString().equals("YARN_AM_RM_TOKEN"));
    DataOutputBuffer out = new DataOutputBuffer();
    passedOn.writeTokenStorageToStream(out);
    return ByteBuffer.wrap(Arrays.copyOf(out.getData(), out.getLength()));
  }
}
