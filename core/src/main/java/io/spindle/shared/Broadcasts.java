package io.spindle.shared;

import io.spindle.backend.Backend;
import io.spindle.codec.Codecs;
import io.spindle.codec.PieceOutput;
import io.spindle.error.Unchecked;
import io.spindle.heap.Unreachable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.spark.broadcast.Broadcast;

/** Offers values to one application's executors. Thread-safe. */
public final class Broadcasts {
  private final Backend backend;
  private final Codecs codecs;

  public Broadcasts(Backend backend, Codecs codecs) {
    this.backend = backend;
    this.codecs = codecs;
  }

  /** Broadcasts a user's value, as it is now. */
  public <T> Broadcast<T> broadcast(T value) {
    return broadcast(value, ValueFormat.Records.instance());
  }

  /** Executors drop the value once the driver can no longer reach the returned handle. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to wait for the drop.
  public <T> Broadcast<T> broadcast(T value, ValueFormat<T> format) {
    PieceOutput pieces = new PieceOutput();
    long accumulators = AccumulatorLink.written();
    try {
      format.write(value, pieces, codecs);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
    long id = publish(pieces);
    Broadcast<T> handle =
        new BroadcastHandle<>(
            id, value, format, backend, AccumulatorLink.written() != accumulators);
    Originals.add(id, handle);
    Unreachable.whenCollected(handle, backend, running -> running.dropBroadcast(id, true));
    return handle;
  }

  /** Publishes bytes for the rest of the application, and returns their broadcast number. */
  public long publish(InputStream bytes) throws IOException {
    PieceOutput pieces = new PieceOutput();
    bytes.transferTo(pieces);
    return publish(pieces);
  }

  private long publish(PieceOutput pieces) {
    long id = Originals.nextId();
    backend.publishBroadcast(id, pieces.pieces());
    return id;
  }
}
