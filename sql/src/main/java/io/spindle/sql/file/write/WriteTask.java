package io.spindle.sql.file.write;

import static java.util.Objects.requireNonNull;

import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Sink;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.vector.Batch;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import io.spindle.storage.commit.Transaction;
import io.spindle.task.MemoryAccount;
import io.spindle.task.Metric;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Writes one partition's rows to the staging folder, one file at a time.
 *
 * @param stored the positions of the columns that go into the files
 * @param partitioning the columns that name folders. Rows arrive grouped by them
 * @param maxRows in a file
 */
record WriteTask(
    FileEncoder encoder,
    Storage storage,
    String staging,
    String writeId,
    List<Integer> stored,
    PartitionColumns partitioning,
    long maxRows)
    implements PartitionAction<Batch, String> {
  @Override
  public void run(Node<Batch> node, int partition, TaskScope task, Sink<String> results)
      throws Exception {
    int[] columns = stored.stream().mapToInt(Integer::intValue).toArray();
    PartitionColumns.Folders folders = partitioning.start();
    Attempt attempt = task.closeAtEnd(new Attempt(partition, task));
    for (Iterator<Batch> batches = node.iterator(partition, task); batches.hasNext(); ) {
      task.checkNotKilled();
      Batch batch = batches.next().load();
      for (int from = 0, to; from < batch.size(); from = to) {
        to = folders.endOfRun(batch, from);
        attempt.write(folders.folderOf(batch, from), batch.project(columns).slice(from, to));
      }
    }
    attempt.finishFile();
    for (Staged file : attempt.files) {
      results.accept(file.encode());
    }
  }

  /** On the driver, a file without rows, from which a reader can still take the schema. */
  Staged writeEmpty() throws IOException {
    Staged file = new Staged("_empty", "", finalName(0, 0));
    try (OutputStream stream = storage.create(Locations.child(staging, file.stagedName()))) {
      encoder.start(stream).finish();
    }
    return file;
  }

  private String finalName(int partition, int number) {
    return String.format(
        Locale.ROOT, "part-%05d-%s-c%03d%s", partition, writeId, number, encoder.extension());
  }

  private final class Attempt implements AutoCloseable {
    private final int partition;
    private final TaskScope task;
    private final MemoryAccount memory;

    /** This attempt's own folder, since file systems limit the files of one. */
    private final String home;

    private final List<Staged> files = new ArrayList<>();
    private @Nullable OutputStream stream;
    private FileEncoder.@Nullable Output output;
    private long rowsInFile;

    Attempt(int partition, TaskScope task) {
      this.partition = partition;
      this.task = task;
      this.home = "_" + task.identity().taskId();
      this.memory = task.services().openMemoryAccount();
    }

    void write(String folder, Batch rows) throws IOException {
      for (int from = 0, to; from < rows.size(); from = to) {
        if (output == null
            || rowsInFile == maxRows
            || !folder.equals(files.get(files.size() - 1).folder())) {
          finishFile();
          if (files.isEmpty()) {
            storage.makeFolderLike(Locations.child(staging, home), staging);
          }
          Staged file =
              new Staged(home + "/_" + files.size(), folder, finalName(partition, files.size()));
          stream = storage.create(Locations.child(staging, file.stagedName()));
          files.add(file);
          output = encoder.start(stream);
        }
        to = from + (int) Math.min(rows.size() - from, maxRows - rowsInFile);
        output.write(rows.slice(from, to));
        rowsInFile += to - from;
        if (!memory.tryHold(output.heldBytes())) {
          output.flush();
          memory.shrinkTo(output.heldBytes());
        }
      }
    }

    void finishFile() throws IOException {
      if (output != null) {
        output.finish();
        requireNonNull(stream).close();
        task.metrics().add(Metric.OUTPUT_RECORDS, rowsInFile);
        task.metrics().add(Metric.OUTPUT_BYTES, output.writtenBytes());
        memory.shrinkTo(0);
      }
      stream = null;
      output = null;
      rowsInFile = 0;
    }

    /** A failed attempt removes its files, since it may outlive the driver's cleaning. */
    @Override
    public void close() throws IOException {
      try {
        if (stream != null) {
          stream.close();
        }
      } finally {
        if (task.isFailed()) {
          Transaction.discard(storage, Locations.child(staging, home));
        }
      }
    }
  }
}
