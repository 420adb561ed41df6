package io.spindle.yarn.allocator;

import io.spindle.conf.Settings;
import io.spindle.container.NetworkSettings;
import io.spindle.yarn.launch.ContainerSize;
import io.spindle.yarn.launch.JvmSpec;
import io.spindle.yarn.launch.ProcessSettings;
import io.spindle.yarn.launch.YarnSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is fixed when an executor is launched. */
public record ExecutorSpec(
    JvmSpec jvm,
    List<String> extraClassPath,
    boolean shuffleService,
    boolean tls,
    @Nullable String nodeLabel,
    String driverHost,
    int driverPort,
    long timeoutMillis) {
  public static ExecutorSpec of(Settings settings, String driverHost, int driverPort) {
    return new ExecutorSpec(
        JvmSpec.ofExecutor(settings),
        settings.get(ProcessSettings.EXECUTOR_CLASS_PATH),
        settings.get(YarnSettings.SHUFFLE_SERVICE),
        NetworkSettings.usesTls(settings),
        settings.get(YarnSettings.EXECUTOR_NODE_LABEL).orElse(null),
        driverHost,
        driverPort,
        settings.get(NetworkSettings.TIMEOUT).toMillis());
  }

  ExecutorSpec withOverhead(long mebibytes) {
    ContainerSize size = jvm.size();
    ContainerSize resized = new ContainerSize(size.heap(), mebibytes, size.offHeap(), size.cores());
    return new ExecutorSpec(
        new JvmSpec(resized, jvm.options(), jvm.environment()),
        extraClassPath,
        shuffleService,
        tls,
        nodeLabel,
        driverHost,
        driverPort,
        timeoutMillis);
  }
}
