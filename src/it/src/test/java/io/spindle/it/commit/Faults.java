package io.spindle.it.commit;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;

/** Counts the operations of the faulty file systems, and fails one of them. */
final class Faults {
  /** Hadoop makes file systems by reflection, so they have to find this by themselves. */
  static final Faults SCRIPT = new Faults();

  private static final Set<String> CHANGES =
      Set.of("create", "close", "rename", "delete", "mkdirs");

  enum Kind {
    /** The operation fails without taking effect. */
    BEFORE,
    /** It takes effect and then fails. */
    AFTER,
    /** It takes effect, and is the last of its process to do so. */
    KILL
  }

  interface Operation<T> {
    T run() throws IOException;
  }

  private final ThreadLocal<Boolean> isInside = ThreadLocal.withInitial(() -> false);
  private final List<String> seen = new ArrayList<>();
  private Kind kind;
  private int position = -1;

  static boolean isChange(String operation) {
    return CHANGES.contains(operation.split(" ", 2)[0]);
  }

  synchronized void arm(Kind kind, int position) {
    seen.clear();
    this.kind = kind;
    this.position = position;
  }

  /** Gives the operations since it was armed. */
  synchronized List<String> disarm() {
    position = -1;
    return List.copyOf(seen);
  }

  <T> T perform(String name, Path path, Operation<T> operation) throws IOException {
    if (isInside.get()) {
      return operation.run();
    }
    boolean failsAfter = next(name + " " + path.toUri().getPath());
    isInside.set(true);
    try {
      T result = operation.run();
      if (failsAfter) {
        if (result instanceof OutputStream stream) {
          stream.close();
        }
        throw new IOException("Scripted fault after " + name);
      }
      return result;
    } finally {
      isInside.set(false);
    }
  }

  private synchronized boolean next(String operation) throws IOException {
    int now = seen.size();
    seen.add(operation);
    if (position >= 0
        && (kind == Kind.BEFORE ? now == position : kind == Kind.KILL && now > position)) {
      throw new IOException("Scripted fault before " + operation);
    }
    return now == position;
  }

  /** A file whose bytes arrive when it is closed, which may fail too. */
  FSDataOutputStream create(Path path, Operation<FSDataOutputStream> creation) throws IOException {
    FSDataOutputStream file = perform("create", path, creation);
    return new FSDataOutputStream(
        new java.io.ByteArrayOutputStream() {
          private boolean isClosed;

          @Override
          public void close() throws IOException {
            if (!isClosed) {
              isClosed = true;
              try (file) {
                perform(
                    "close",
                    path,
                    () -> {
                      writeTo(file);
                      return true;
                    });
              }
            }
          }
        },
        null);
  }
}
