package io.spindle.sql.operator;

import static java.util.Objects.requireNonNull;

import io.spindle.spill.SpillFile;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Batches;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Batches on a local disk, each of which can be read any number of times. */
public final class BatchSpill implements AutoCloseable {
  private final Execution execution;
  private @Nullable SpillFile file;
  private long written;
  private long readable;

  /** Where a batch lies. */
  public record Place(long from, long to) {}

  public BatchSpill(Execution execution) {
    this.execution = execution;
  }

  public Place write(Batch batch) {
    execution.task().checkNotKilled();
    if (file == null) {
      file = new SpillFile(execution.task().services().executor());
      execution.task().closeAtEnd(this);
    }
    BatchCodec.write(batch, file.writer().records());
    long from = written;
    written = file.writer().endFrame();
    return new Place(from, written);
  }

  public List<Place> writeAll(Batches batches) {
    List<Place> places = new ArrayList<>();
    batches.forEach(batch -> places.add(write(batch)));
    return places;
  }

  /** The batch stays valid for good. */
  public Batch read(Place place) {
    execution.task().checkNotKilled();
    SpillFile open = requireNonNull(file);
    if (readable < place.to) {
      readable = open.flush(execution.task().metrics());
    }
    return BatchCodec.read(requireNonNull(open.read(place.from, place.to).next()));
  }

  public Batches read(List<Place> places) {
    Iterator<Place> remaining = places.iterator();
    return () -> remaining.hasNext() ? read(remaining.next()) : null;
  }

  /** An empty stream that deletes the file, to follow the last one that reads it. */
  public Batches finish() {
    close();
    return Batches.empty();
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
