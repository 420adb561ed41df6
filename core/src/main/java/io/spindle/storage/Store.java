package io.spindle.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file system. Thread-safe. */
interface Store {
  /** The bits of a mode that let others than the owner write. */
  int SHARED = 0b000_010_010;

  @Nullable Entry find(String location) throws IOException;

  boolean exists(String location) throws IOException;

  void checkWritable(String folder) throws IOException;

  boolean isOwn(String location) throws IOException;

  List<Entry> list(String folder) throws IOException;

  FileInput open(String file) throws IOException;

  OutputStream create(String file) throws IOException;

  /** Makes a whole file appear at once, unless one is there. */
  boolean publish(String file, String temporary, byte[] content) throws IOException;

  void makeFolder(String folder) throws IOException;

  void shareLike(String folder, String model) throws IOException;

  void move(String from, String to) throws IOException;

  void delete(String location, boolean recursive) throws IOException;
}
