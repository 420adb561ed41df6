package org.apache.spark.util;

import io.spindle.hadoop.ConfigurationFormat;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;

/** Lets a closure or a broadcast carry a Hadoop configuration. */
public class SerializableConfiguration implements Serializable {
  private transient Configuration value;

  public SerializableConfiguration(Configuration value) {
    this.value = value;
  }

  public Configuration value() {
    return value;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeObject(ConfigurationFormat.toBytes(value));
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    value = ConfigurationFormat.fromBytes((byte[]) in.readObject());
  }
}
