package io.spindle.checkpoint;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.ClassNumbers;
import io.spindle.codec.ClassRegistry;
import io.spindle.codec.Codecs;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.RecordIterator;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Sink;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One partition's records, readable by any application.
 *
 * <p>After a magic number and a version come frames, and then a length of zero. A frame is its
 * length, the names of classes and interned values that it is the first to use, and encoded
 * records. Class numbers are the file's own. Hadoop's file systems checksum the bytes.
 */
final class CheckpointFile {
  private static final int MAGIC = 0x5370436B;
  private static final int VERSION = 1;
  private static final int FRAME_SIZE = 256 << 10;

  private CheckpointFile() {}

  static <T> Iterator<T> read(InputStream source, String name, Codecs application)
      throws IOException {
    DataInputStream in = new DataInputStream(source);
    if (in.readInt() != MAGIC || in.readInt() != VERSION) {
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          name + " is not a checkpoint file that this version of Spindle can read.");
    }
    Reader frames = new Reader(in, name);
    return new RecordIterator<>(frames, codec(application, frames.classes));
  }

  private static RecordCodec codec(Codecs application, ClassNumbers classes) {
    return new Codecs(application.settings(), application.classLoader(), classes).newCodec();
  }

  private static final class Reader implements Frames {
    private final ClassRegistry classes = new ClassRegistry();
    private final DataInputStream in;
    private final String name;
    private boolean ended;

    Reader(DataInputStream in, String name) {
      this.in = in;
      this.name = name;
    }

    @Override
    public @Nullable ByteReader next() {
      try {
        int length = ended ? 0 : in.readInt();
        if (length == 0) {
          ended = true;
          in.close();
          return null;
        }
        for (int newClasses = in.readInt(); newClasses > 0; newClasses--) {
          classes.numberOf(in.readUTF());
        }
        byte[] records = new byte[length];
        in.readFully(records);
        return new ByteReader(records);
      } catch (EOFException e) {
        throw new SpindleException(
            ErrorCode.CORRUPT_DATA, "The checkpoint file " + name + " is cut short.", e);
      } catch (IOException e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  static final class Writer<T> implements Sink<T> {
    private final Names classes = new Names();
    private final ByteWriter frame = new ByteWriter(1024);
    private final DataOutputStream out;
    private final RecordCodec codec;

    Writer(OutputStream target, Codecs application) throws IOException {
      this.out = new DataOutputStream(target);
      this.codec = codec(application, classes);
      out.writeInt(MAGIC);
      out.writeInt(VERSION);
    }

    @Override
    public void accept(T record) throws IOException {
      codec.write(record, frame);
      if (frame.position() >= FRAME_SIZE) {
        writeFrame();
      }
    }

    private void writeFrame() throws IOException {
      out.writeInt(frame.position());
      out.writeInt(classes.unwritten.size());
      for (String name : classes.unwritten) {
        out.writeUTF(name);
      }
      classes.unwritten.clear();
      out.write(frame.array(), 0, frame.position());
      frame.position(0);
    }

    void finish() throws IOException {
      if (frame.position() > 0) {
        writeFrame();
      }
      out.writeInt(0);
    }
  }

  /** Numbers classes and remembers which of them the file does not have yet. */
  private static final class Names implements ClassNumbers {
    private final ClassRegistry registry = new ClassRegistry();
    private final List<String> unwritten = new ArrayList<>();
    private int count;

    @Override
    public int numberOf(String className) {
      int number = registry.numberOf(className);
      if (number == count) {
        count++;
        unwritten.add(className);
      }
      return number;
    }

    @Override
    public String nameOf(int number) {
      return registry.nameOf(number);
    }
  }
}
