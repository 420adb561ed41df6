package io.spindle.yarn.submit;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.security.Login;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** Connects this machine's user to the ResourceManager. */
public final class YarnClients {
  private YarnClients() {}

  public static YarnClient start(Settings settings, YarnConfiguration conf) throws IOException {
    Login.perform(settings, conf);
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    if (UserGroupInformation.isSecurityEnabled()
        && user.getTokens().isEmpty()
        && !Objects.requireNonNullElse(user.getRealUser(), user).hasKerberosCredentials()) {
      throw new SpindleException(
          ErrorCode.SUBMISSION_FAILED,
          "The cluster uses Kerberos, and you have no valid ticket. Run kinit, or give --principal and --keytab.");
    }
    conf.setLong(YarnConfiguration.YARN_CLIENT_APPLICATION_CLIENT_PROTOCOL_POLL_INTERVAL_MS, 20);
    // Spindle posts nothing there, and Hadoop's client jars lack what fetching its token needs.
    conf.setBoolean(YarnConfiguration.TIMELINE_SERVICE_ENABLED, false);
    YarnClient yarn = YarnClient.createYarnClient();
    yarn.init(conf);
    yarn.start();
    return yarn;
  }
}
