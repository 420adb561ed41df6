package io.spindle.hadoop.input;

import io.spindle.error.Unchecked;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Copies Writables, which record readers reuse. An instance belongs to one thread. */
public final class Writables {
  private final DataOutputBuffer out = new DataOutputBuffer();
  private final DataInputBuffer in = new DataInputBuffer();
  private final Set<Class<?>> uncopyable = new HashSet<>();
  private final Configuration configuration;

  Writables(Configuration configuration) {
    this.configuration = configuration;
  }

  public static byte[] toBytes(Writable value) {
    try (DataOutputBuffer bytes = new DataOutputBuffer()) {
      value.write(bytes);
      return Arrays.copyOf(bytes.getData(), bytes.getLength());
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public static <W extends Writable> W fromBytes(
      Class<W> type, byte[] bytes, @Nullable Configuration configuration) throws IOException {
    if (type == NullWritable.class) {
      return type.cast(NullWritable.get());
    }
    W value = ReflectionUtils.newInstance(type, configuration);
    value.readFields(new DataInputStream(new ByteArrayInputStream(bytes)));
    return value;
  }

  /** Whether a value that {@link #copy} has returned is safe to keep. */
  boolean copies(Object value) {
    return value instanceof Writable && !uncopyable.contains(value.getClass());
  }

  static boolean isCheapToCopy(@Nullable Object value) {
    Class<?> type = value == null ? null : value.getClass();
    return type == Text.class || type == LongWritable.class || type == IntWritable.class;
  }

  /**
   * A copy of a Writable. What is no Writable, or cannot write and read itself, is left as it is.
   */
  <V> V copy(V value) throws IOException {
    if (!(value instanceof Writable writable) || value instanceof NullWritable) {
      return value;
    }
    Class<? extends Writable> type = writable.getClass();
    if (type == Text.class) {
      return Unchecked.cast(new Text((Text) value));
    } else if (type == LongWritable.class) {
      return Unchecked.cast(new LongWritable(((LongWritable) value).get()));
    } else if (type == IntWritable.class) {
      return Unchecked.cast(new IntWritable(((IntWritable) value).get()));
    } else if (uncopyable.contains(type)) {
      return value;
    }
    try {
      // Given a configuration, this looks up two classes by name on every call.
      boolean configured = value instanceof Configurable || value instanceof JobConfigurable;
      Writable copy = ReflectionUtils.newInstance(type, configured ? configuration : null);
      out.reset();
      writable.write(out);
      in.reset(out.getData(), out.getLength());
      copy.readFields(in);
      return Unchecked.cast(copy);
    } catch (RuntimeException e) {
      // Table formats have rows that are Writables in name only, and need a schema to be made.
      uncopyable.add(type);
      LoggerFactory.getLogger(Writables.class)
          .warn(
              "Cannot copy a {} ({}). If its reader reuses it, map it to a value of your own before you keep it.",
              type.getName(),
              e.toString());
      return value;
    }
  }
}
