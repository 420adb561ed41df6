package io.spindle.container;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.apache.hadoop.security.UserGroupInformation;

/** How the processes of an application talk, and how patient they are with each other. */
public final class NetworkSettings {
  public static final Setting<Duration> TIMEOUT =
      Setting.duration("spark.network.timeout", ChronoUnit.SECONDS)
          .doc("How long another process may be silent before it counts as lost.")
          .check(time -> time.toMillis() > 0, "it must be positive")
          .defaultValue("120s");

  public static final Setting<Integer> FETCH_RETRIES =
      Setting.integer("spark.shuffle.io.maxRetries")
          .doc("How often a fetch is tried again after its connection failed.")
          .check(count -> count >= 0, "it must not be negative")
          .defaultValue("3");

  public static final Setting<Duration> FETCH_RETRY_WAIT =
      Setting.duration("spark.shuffle.io.retryWait", ChronoUnit.SECONDS)
          .doc("The pause before a fetch is tried again.")
          .check(time -> !time.isNegative(), "it must not be negative")
          .defaultValue("5s");

  public static final Setting<Optional<Boolean>> TLS =
      Setting.flag("spark.ssl.rpc.enabled")
          .doc(
              "Whether blocks cross the network in TLS, which needs no key store. Unless set, they do under Kerberos. Messages are always encrypted.")
          .optional();
  static final Setting<Boolean> CRYPTO =
      Setting.flag("spark.network.crypto.enabled").doc("Turns TLS on too.").defaultValue("false");
  static final Setting<Boolean> SASL =
      Setting.flag("spark.authenticate.enableSaslEncryption")
          .doc("Turns TLS on too.")
          .defaultValue("false");

  private NetworkSettings() {}

  /** Each of Spark's three ways to encrypt is answered with the one that Spindle has. */
  public static boolean usesTls(Settings settings) {
    return settings.get(TLS).orElseGet(UserGroupInformation::isSecurityEnabled)
        || settings.get(CRYPTO)
        || settings.get(SASL);
  }
}
