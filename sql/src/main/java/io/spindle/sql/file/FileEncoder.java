package io.spindle.sql.file;

import io.spindle.sql.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;

/** Writes one format's files on executors. */
public interface FileEncoder extends Serializable {
  /** How the files' names end, such as ".snappy.parquet". */
  String extension();

  /** Starts a file. The caller closes the stream. */
  Output start(OutputStream stream) throws IOException;

  /** One file that is being written. */
  interface Output {
    void write(Batch rows) throws IOException;

    /** The memory that it holds. */
    long heldBytes();

    /** The bytes given to the stream so far. */
    long writtenBytes();

    /** Writes out the rows that it holds. */
    void flush() throws IOException;

    void finish() throws IOException;
  }
}
