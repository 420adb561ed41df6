package io.spindle.operator.narrow;

import io.spindle.application.Directories;
import io.spindle.lineage.Node;
import io.spindle.pipeline.Shareable;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Sends each partition's records through a command, a line for each, and yields its output lines.
 */
public final class Pipe<T> implements PartitionsNode.Transform<T, String>, Shareable {
  private final String[] command;
  private final HashMap<String, String> environment;
  private final boolean ownDirectory;
  private final String encoding;

  private Pipe(
      List<String> command,
      Map<String, String> environment,
      boolean ownDirectory,
      String encoding) {
    this.command = command.toArray(String[]::new);
    this.environment = new HashMap<>(environment);
    this.ownDirectory = ownDirectory;
    this.encoding = encoding;
  }

  /**
   * @param ownDirectory whether each task's command runs in a directory of its own, which has links
   *     to what is in the executor's
   */
  public static <T> Node<String> of(
      Node<T> node,
      List<String> command,
      Map<String, String> environment,
      boolean ownDirectory,
      Charset encoding) {
    if (command.isEmpty()) {
      throw new IllegalArgumentException("pipe needs a command.");
    }
    return new PartitionsNode<>(
        node, false, new Pipe<>(command, environment, ownDirectory, encoding.name()));
  }

  @Override
  public Iterator<String> apply(int partition, Iterator<T> records, TaskScope task)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(environment);
    if (ownDirectory) {
      builder.directory(linkedDirectory(task).toFile());
    }
    return task.closeAtEnd(new PipedProcess(builder, records, Charset.forName(encoding), task));
  }

  private static Path linkedDirectory(TaskScope task) throws IOException {
    Path directory = Files.createDirectories(task.services().executor().newScratchFile());
    task.<AutoCloseable>closeAtEnd(() -> Directories.delete(directory));
    try (Stream<Path> entries = Files.list(Path.of("").toAbsolutePath())) {
      for (Path entry : entries.toList()) {
        Files.createSymbolicLink(directory.resolve(entry.getFileName()), entry);
      }
    }
    return directory;
  }
}
