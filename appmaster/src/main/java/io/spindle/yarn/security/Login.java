package io.spindle.yarn.security;

import io.netty.util.concurrent.DefaultThreadFactory;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the user that the settings name Hadoop's user for every thread of this process. */
public final class Login {
  private static final Logger LOG = LoggerFactory.getLogger(Login.class);

  private Login() {}

  /** Refuses settings that contradict each other. Loads nothing of Hadoop. */
  public static boolean isAskedFor(Settings settings) {
    boolean principal = settings.isSet(SecuritySettings.PRINCIPAL);
    boolean keytab = settings.isSet(SecuritySettings.KEYTAB);
    boolean proxy = settings.isSet(SecuritySettings.PROXY_USER);
    if (proxy && (principal || keytab)) {
      throw refusal(
          "--proxy-user cannot go with --principal or --keytab, since the job could read that keytab. Log in with kinit instead.");
    } else if (keytab && !principal) {
      throw refusal("--keytab needs --principal, to say whom to log in as.");
    }
    return keytab || proxy;
  }

  /** Does nothing if this process is that user already. */
  public static void perform(Settings settings, Configuration conf) throws IOException {
    if (!"simple".equals(conf.get("hadoop.security.authentication", "simple"))) {
      UserGroupInformation.setConfiguration(conf); // The files may not be on the class path.
    }
    if (!isAskedFor(settings)) {
      return;
    }
    Optional<String> proxied = settings.get(SecuritySettings.PROXY_USER);
    UserGroupInformation user = UserGroupInformation.getLoginUser();
    if (proxied.isPresent()) {
      // Not doAs: since Java 23, new threads no longer inherit the user of that.
      if (user.getRealUser() == null) {
        UserGroupInformation.setLoginUser(
            UserGroupInformation.createProxyUser(proxied.get(), user));
      }
    } else if (UserGroupInformation.isSecurityEnabled()
        && !isLoggedIn(user, settings)
        && !leavesKeytabToNodes(settings)) {
      // A new login has none of the tokens that the process was started with.
      Credentials held = user.getCredentials();
      UserGroupInformation.setLoginUser(fromKeytab(settings));
      UserGroupInformation.getLoginUser().addCredentials(held);
      keepTicketFresh(UserGroupInformation.getLoginUser());
    }
  }

  /** A principal may be given without its realm. */
  private static boolean isLoggedIn(UserGroupInformation user, Settings settings) {
    return user.isFromKeytab() && (user.getUserName() + "@").startsWith(principal(settings) + "@");
  }

  /** Only the nodes need have a {@code local:} keytab, if the submitter has a ticket. */
  private static boolean leavesKeytabToNodes(Settings settings) {
    return settings.get(SecuritySettings.KEYTAB).orElseThrow().startsWith("local:")
        && !Files.isReadable(keytab(settings));
  }

  private static Path keytab(Settings settings) {
    return Path.of(
            settings.get(SecuritySettings.KEYTAB).orElseThrow().replaceFirst("^(file|local):", ""))
        .toAbsolutePath();
  }

  private static String principal(Settings settings) {
    return settings.get(SecuritySettings.PRINCIPAL).orElseThrow();
  }

  /** A login of its own, with a new ticket and no tokens. */
  static UserGroupInformation fromKeytab(Settings settings) throws IOException {
    Path keytab = keytab(settings);
    if (!Files.isReadable(keytab)) {
      throw refusal(
          "The keytab "
              + keytab
              + " does not exist or cannot be read. Give --keytab a file of this machine.");
    }
    try {
      return UserGroupInformation.loginUserFromKeytabAndReturnUGI(
          principal(settings), keytab.toString());
    } catch (org.apache.hadoop.security.KerberosAuthException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "Cannot log in as %s from %s: %s. Check the principal with 'klist -kt', and that the KDC answers."
              .formatted(
                  principal(settings),
                  keytab,
                  Objects.requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    }
  }

  /** Hadoop does not do this by itself. */
  private static void keepTicketFresh(UserGroupInformation user) {
    var unused =
        Executors.newSingleThreadScheduledExecutor(
                new DefaultThreadFactory("spindle-relogin", true))
            .scheduleWithFixedDelay(
                () -> {
                  try {
                    user.checkTGTAndReloginFromKeytab();
                  } catch (IOException | RuntimeException e) {
                    LOG.warn("Cannot log in again as {}: {}", user.getUserName(), e.toString());
                  }
                },
                1,
                1,
                TimeUnit.MINUTES);
  }

  private static SpindleException refusal(String message) {
    return new SpindleException(ErrorCode.INVALID_ARGUMENT, message);
  }
}
