package io.spindle.yarn.submit;

import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Connects this machine's user to the ResourceManager. */
public final class YarnClients {
  private YarnClients() {}

  public static YarnClient start(YarnConfiguration conf) {
    if (!"simple".equals(conf.get("hadoop.security.authentication", "simple"))) {
      UserGroupInformation.setConfiguration(conf); // The files may not be on the class path.
    }
    conf.setLong(YarnConfiguration.YARN_CLIENT_APPLICATION_CLIENT_PROTOCOL_POLL_INTERVAL_MS, 20);
    YarnClient yarn = YarnClient.createYarnClient();
    yarn.init(conf);
    yarn.start();
    return yarn;
  }
}
