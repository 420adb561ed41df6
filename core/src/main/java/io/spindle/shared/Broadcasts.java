package io.spindle.shared;

import io.spindle.backend.Backend;
import io.spindle.codec.Codecs;
import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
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
    Pieces pieces = new Pieces();
    try {
      format.write(value, pieces, codecs);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
    long id = publish(pieces);
    Broadcast<T> handle = new BroadcastHandle<>(id, value, format, backend);
    WeakReference<Backend> owner = new WeakReference<>(backend);
    Originals.add(
        id,
        handle,
        () -> {
          Backend running = owner.get();
          if (running != null) {
            running.dropBroadcast(id, true);
          }
        });
    return handle;
  }

  /** Publishes bytes for the rest of the application, and returns their broadcast number. */
  public long publish(InputStream bytes) throws IOException {
    Pieces pieces = new Pieces();
    bytes.transferTo(pieces);
    return publish(pieces);
  }

  private long publish(Pieces pieces) {
    long id = Originals.nextId();
    backend.publishBroadcast(id, pieces.finish());
    return id;
  }
}
