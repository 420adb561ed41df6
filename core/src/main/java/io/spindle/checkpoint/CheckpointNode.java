package io.spindle.checkpoint;

import io.spindle.error.Unchecked;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.SourceNode;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.SparkException;
import org.apache.spark.broadcast.Broadcast;

/** Reads a checkpoint: a directory with one {@link CheckpointFile} for each partition. */
public final class CheckpointNode<T> extends SourceNode<T> {
  /** Lists the partitions' files, in order. It is written last, so it marks a whole checkpoint. */
  private static final String INDEX = "_partitions";

  private final String directory;
  private final Broadcast<JobConf> configuration;
  private final transient List<String> files;

  private CheckpointNode(
      LineageIds ids, String directory, List<String> files, HadoopAccess hadoop) {
    super(ids, null);
    this.directory = directory;
    this.files = files;
    this.configuration = hadoop.ship(hadoop.configuration());
  }

  /** A checkpoint that this or an earlier application wrote. */
  public static <T> Node<T> read(LineageIds ids, String directory, HadoopAccess hadoop) {
    try (InputStream index = hadoop.open(new Path(directory, INDEX).toString())) {
      return new CheckpointNode<>(
          ids,
          directory,
          new String(index.readAllBytes(), StandardCharsets.UTF_8).lines().toList(),
          hadoop);
    } catch (FileNotFoundException e) {
      throw Unchecked.rethrow(
          new SparkException(
              directory
                  + " is not a complete checkpoint written by Spindle: it has no "
                  + INDEX
                  + " file.",
              e));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  static <T> Node<T> write(
      Node<T> node, int[] partitions, String directory, HadoopAccess hadoop, JobRunner jobs) {
    List<String> files =
        jobs
            .run(node, partitions, new Write<>(directory, hadoop.ship(hadoop.configuration())))
            .stream()
            .map(sent -> sent.get(0))
            .toList();
    try {
      Path partial = new Path(directory, INDEX + ".partial");
      FileSystem fs = partial.getFileSystem(hadoop.configuration());
      try (OutputStream index = fs.create(partial)) {
        index.write(String.join("\n", files).getBytes(StandardCharsets.UTF_8));
      }
      if (!fs.rename(partial, new Path(directory, INDEX))) {
        throw new IOException(
            "Could not finish the checkpoint in " + directory + ": a rename was refused.");
      }
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
    return new CheckpointNode<>(node.ids(), directory, files, hadoop);
  }

  @Override
  protected int countPartitions() {
    return files.size();
  }

  @Override
  public List<?> describe(int partition) {
    return List.of(files.get(partition));
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) throws IOException {
    Path file = new Path(directory, this.<String>description(partition, task).next());
    InputStream in = task.closeAtEnd(file.getFileSystem(configuration.value()).open(file));
    return CheckpointFile.read(in, file.toString(), task.services().executor().codecs());
  }

  /** Each attempt writes a file of its own and reports its name, so attempts cannot collide. */
  private static final class Write<T> implements PartitionAction<T, String>, Shareable {
    private final String directory;
    private final Broadcast<JobConf> configuration;

    Write(String directory, Broadcast<JobConf> configuration) {
      this.directory = directory;
      this.configuration = configuration;
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<String> results)
        throws Exception {
      Path file =
          new Path(
              directory,
              String.format(Locale.ROOT, "part-%05d-%d", partition, task.identity().taskId()));
      FileSystem fs = file.getFileSystem(configuration.value());
      try (OutputStream out = fs.create(file)) {
        CheckpointFile.Writer<T> writer =
            new CheckpointFile.Writer<>(out, task.services().executor().codecs());
        node.push(partition, task, writer);
        writer.finish();
      } catch (Exception e) {
        task.closeAtEnd(() -> fs.delete(file, false));
        throw e;
      }
      results.accept(file.getName());
    }
  }
}
