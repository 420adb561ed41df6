package org.apache.spark.input;

import io.spindle.error.Unchecked;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.broadcast.Broadcast;

/** A file that is opened only when its bytes are wanted, wherever the record has travelled. */
public class PortableDataStream implements Serializable {
  private final String path;
  private final Broadcast<JobConf> configuration;

  /** Not Spark's. */
  public PortableDataStream(String path, Broadcast<JobConf> configuration) {
    this.path = path;
    this.configuration = configuration;
  }

  /** The caller closes the stream. */
  public DataInputStream open() {
    try {
      Path file = new Path(path);
      return file.getFileSystem(configuration.value()).open(file);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public byte[] toArray() {
    try (InputStream in = open()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public String getPath() {
    return path;
  }

  public Configuration getConfiguration() {
    return new Configuration(configuration.value());
  }
}
