package io.spindle.yarn.launch;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.hadoop.HdfsPolling;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Finds the configuration of the cluster to submit to. */
public final class YarnConfigurations {
  public static final Setting<List<String>> DIRECTORIES =
      Setting.list("spindle.hadoop.confDirs")
          .doc("The directories of Hadoop's configuration files, besides those on the class path.")
          .derivedDefault(
              "HADOOP_CONF_DIR and YARN_CONF_DIR",
              settings ->
                  Stream.of("HADOOP_CONF_DIR", "YARN_CONF_DIR")
                      .map(name -> System.getenv().getOrDefault(name, ""))
                      .filter(directory -> !directory.isEmpty())
                      .toList());

  private static final List<String> SITE_FILES =
      List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml");
  private static final List<String> OTHER_FILES =
      List.of("mapred-site.xml", "ssl-client.xml", "log4j2.properties");

  private YarnConfigurations() {}

  /** For the submitter. */
  public static YarnConfiguration load(Settings settings) throws IOException {
    if (!files(settings).containsKey("yarn-site.xml")
        && settings.withPrefix("spark.hadoop.yarn.resourcemanager.").isEmpty()) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "The master is yarn, but no yarn-site.xml says where the cluster is. Set HADOOP_CONF_DIR to the directory that holds it.");
    }
    return ofThisMachine(settings);
  }

  /** Whatever this machine has, which need not name a YARN cluster. */
  public static YarnConfiguration ofThisMachine(Settings settings) throws IOException {
    YarnConfiguration conf = new YarnConfiguration();
    Map<String, URL> files = files(settings);
    SITE_FILES.stream()
        .filter(files::containsKey)
        .forEach(name -> conf.addResource(files.get(name)));
    return withOverrides(conf, settings);
  }

  /** For a container, which has the submitter's files on its class path. */
  public static YarnConfiguration inContainer(Settings settings) {
    return withOverrides(new YarnConfiguration(), settings);
  }

  /**
   * The configuration files that containers need, by name. Servers' files, with their keys, stay.
   */
  public static Map<String, URL> files(Settings settings) throws IOException {
    Map<String, URL> found = new TreeMap<>();
    for (String directory : settings.get(DIRECTORIES)) {
      for (File file : Objects.requireNonNullElse(new File(directory).listFiles(), new File[0])) {
        String name = file.getName();
        if (name.endsWith(".xml")
            && !name.equals("ssl-server.xml")
            && file.isFile()
            && file.canRead()) {
          found.putIfAbsent(name, file.toURI().toURL());
        }
      }
    }
    ClassLoader classPath = YarnConfigurations.class.getClassLoader();
    Stream.concat(SITE_FILES.stream(), OTHER_FILES.stream())
        .forEach(name -> found.computeIfAbsent(name, classPath::getResource));
    return found;
  }

  private static YarnConfiguration withOverrides(YarnConfiguration conf, Settings settings) {
    HdfsConfiguration.init(); // Adds hdfs-site.xml from the class path.
    settings.withPrefix("spark.hadoop.").forEach(conf::set);
    HdfsPolling.startSooner(conf);
    // Staging is cleaned up in shutdown hooks, which run alongside the one that closes file
    // systems.
    conf.setBoolean("fs.automatic.close", false);
    return conf;
  }
}
