package io.spindle.hadoop;

import io.spindle.codec.Codecs;
import io.spindle.shared.ValueFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** A configuration as its entries. Hadoop's own format runs gzip once for every key. */
public final class ConfigurationFormat implements ValueFormat<JobConf> {
  static Map<String, String> entriesOf(Configuration configuration) {
    Map<String, String> entries = new HashMap<>();
    for (Map.Entry<String, String> entry : configuration) {
      entries.put(entry.getKey(), entry.getValue());
    }
    return entries;
  }

  public static byte[] toBytes(Configuration configuration) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    Map<String, String> entries = entriesOf(configuration);
    out.writeInt(entries.size());
    for (Map.Entry<String, String> entry : entries.entrySet()) {
      writeText(entry.getKey(), out);
      writeText(entry.getValue(), out);
    }
    return bytes.toByteArray();
  }

  public static JobConf fromBytes(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    JobConf configuration = new JobConf(false);
    for (int left = in.readInt(); left > 0; left--) {
      String key = readText(in);
      String value = readText(in);
      // An old key travels beside its successor, which restores it without a warning.
      if (!Configuration.isDeprecated(key) || configuration.getRaw(key) == null) {
        configuration.set(key, value);
      }
    }
    return configuration;
  }

  private static void writeText(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }

  @Override
  public void write(JobConf value, OutputStream out, Codecs codecs) throws IOException {
    out.write(toBytes(value));
  }

  @Override
  public JobConf read(InputStream in, Codecs codecs) throws IOException {
    JobConf configuration = fromBytes(in.readAllBytes());
    configuration.setClassLoader(codecs.classLoader());
    return configuration;
  }
}
