package org.apache.spark;

import io.spindle.error.Unchecked;
import io.spindle.hadoop.input.Writables;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;

/** Lets a closure or a broadcast carry a Writable. */
public class SerializableWritable<T extends Writable> implements Serializable {
  private transient T value;

  public SerializableWritable(T value) {
    this.value = value;
  }

  public T t() {
    return value;
  }

  public T value() {
    return value;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeObject(value.getClass());
    out.writeObject(Writables.toBytes(value));
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    Class<T> type = Unchecked.cast(in.readObject());
    value = Writables.fromBytes(type, (byte[]) in.readObject(), new Configuration(false));
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
