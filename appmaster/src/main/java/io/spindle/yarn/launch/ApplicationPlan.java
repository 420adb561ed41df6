package io.spindle.yarn.launch;

import io.spindle.rpc.MessageCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;

/**
 * What the submitter tells the ApplicationMaster. It travels as a file in the bundle, an archive in
 * the staging directory that also holds Hadoop's configuration and the runtime's class path.
 *
 * @param files all that containers need but the bundle, which cannot describe itself
 * @param classPath the application's jars, as a container sees them
 */
public record ApplicationPlan(
    Map<String, String> settings,
    DriverPlace driver,
    Topology topology,
    String stagingDirectory,
    List<StagedFile> files,
    List<String> classPath) {
  public static final String RUNTIME_LINK = "__spindle__";
  public static final String BUNDLE_LINK = "__spindle_conf__";
  public static final String KEYTAB_LINK = "__spindle_keytab__";
  public static final String PLAN_FILE = "plan";
  public static final String CLASS_PATH_FILE = "classpath.args";

  public sealed interface DriverPlace {}

  /** Cluster mode: the ApplicationMaster runs this program. */
  public record Program(String mainClass, List<String> arguments) implements DriverPlace {}

  /** Client mode: the driver waits for the ApplicationMaster here. */
  public record Remote(String host, int port) implements DriverPlace {}

  public byte[] encode() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = Channels.newChannel(bytes)) {
      for (ByteBuffer chunk : MessageCodec.of(ApplicationPlan.class).encode(this)) {
        out.write(chunk);
      }
    }
    return bytes.toByteArray();
  }

  public static ApplicationPlan readInContainer() throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(Path.of(BUNDLE_LINK, PLAN_FILE)));
    return MessageCodec.of(ApplicationPlan.class).decode(new ArrayDeque<>(List.of(bytes)));
  }
}
