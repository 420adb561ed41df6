package io.spindle.executor;

import io.spindle.conf.Settings;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.shuffle.client.BlockClient;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the process around an executor gives it.
 *
 * @param localDirs the application's directory on each local disk
 * @param filesDirectory where the application's files are found by name
 * @param blockClient null if there are no other nodes
 */
public record ExecutorSetup(
    ExecutorInfo info,
    Settings settings,
    List<Path> localDirs,
    Path filesDirectory,
    ClassLoader userClasses,
    @Nullable BlockClient blockClient) {}
