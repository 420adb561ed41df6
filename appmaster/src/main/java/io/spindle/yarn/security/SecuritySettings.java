package io.spindle.yarn.security;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.yarn.api.records.ApplicationAccessType;

/** Kerberos, delegation tokens and who may see an application. */
public final class SecuritySettings {
  public static final Setting<Optional<String>> PRINCIPAL =
      Setting.text("spark.kerberos.principal")
          .alsoKnownAs("spark.yarn.principal")
          .doc("The Kerberos principal to log in as, from the keytab.")
          .optional();
  public static final Setting<Optional<String>> KEYTAB =
      Setting.text("spark.kerberos.keytab")
          .alsoKnownAs("spark.yarn.keytab")
          .doc("The principal's keytab. With it, an application outlives its delegation tokens.")
          .optional();
  public static final Setting<Optional<String>> PROXY_USER =
      Setting.text("spindle.proxyUser")
          .doc("The user to act for. The cluster must allow the one who submits to do that.")
          .optional();
  public static final Setting<List<String>> FILE_SYSTEMS =
      Setting.list("spark.kerberos.access.hadoopFileSystems")
          .alsoKnownAs("spark.yarn.access.hadoopFileSystems")
          .doc(
              "File systems to get tokens for at submission, besides the default and the staging one.")
          .defaultValue("");
  public static final Setting<List<String>> NOT_RENEWED_BY_YARN =
      Setting.list("spark.yarn.kerberos.renewal.excludeHadoopFileSystems")
          .doc(
              "File systems whose tokens the ResourceManager cannot renew, such as another realm's.")
          .defaultValue("");
  public static final Setting<String> RENEWAL_CREDENTIALS =
      Setting.text("spark.kerberos.renewal.credentials")
          .doc(
              "What new tokens are fetched with: keytab, or in client mode ccache, a ticket cache that you keep fresh.")
          .check(Set.of("keytab", "ccache")::contains, "it must be keytab or ccache")
          .defaultValue("keytab");
  public static final Setting<Double> RENEWAL_RATIO =
      Setting.fraction("spark.security.credentials.renewalRatio")
          .doc("The share of a token's life after which it is replaced.")
          .check(ratio -> ratio > 0 && ratio < 1, "it must be above 0 and below 1")
          .defaultValue("0.75");
  public static final Setting<Duration> RETRY_WAIT =
      Setting.duration("spark.security.credentials.retryWait", ChronoUnit.SECONDS)
          .doc("The pause after a failure to get new tokens.")
          .check(time -> time.toMillis() > 0, "it must be positive")
          .defaultValue("1m");

  public static final Setting<List<String>> VIEWERS =
      names("spark.ui.view.acls", "Users who may read the application's pages and logs.");
  public static final Setting<List<String>> VIEWER_GROUPS =
      names("spark.ui.view.acls.groups", "Groups who may read the application's pages and logs.");
  public static final Setting<List<String>> MODIFIERS =
      names("spark.modify.acls", "Users who may kill the application.");
  public static final Setting<List<String>> MODIFIER_GROUPS =
      names("spark.modify.acls.groups", "Groups who may kill the application.");
  public static final Setting<List<String>> ADMINS =
      names("spark.admin.acls", "Users who may both read logs and kill.");
  public static final Setting<List<String>> ADMIN_GROUPS =
      names("spark.admin.acls.groups", "Groups who may both read logs and kill.");

  private SecuritySettings() {}

  /** Who besides {@code owner} may do what, in YARN's notation. */
  public static Map<ApplicationAccessType, String> accessLists(String owner, Settings settings) {
    return Map.of(
        ApplicationAccessType.VIEW_APP, accessList(owner, settings, VIEWERS, VIEWER_GROUPS),
        ApplicationAccessType.MODIFY_APP, accessList(owner, settings, MODIFIERS, MODIFIER_GROUPS));
  }

  private static String accessList(
      String owner,
      Settings settings,
      Setting<List<String>> ofUsers,
      Setting<List<String>> ofGroups) {
    List<String> users =
        Stream.of(List.of(owner), settings.get(ofUsers), settings.get(ADMINS))
            .flatMap(List::stream)
            .toList();
    List<String> groups =
        Stream.of(settings.get(ofGroups), settings.get(ADMIN_GROUPS))
            .flatMap(List::stream)
            .toList();
    return users.contains("*") || groups.contains("*")
        ? "*"
        : (String.join(",", users) + " " + String.join(",", groups)).strip();
  }

  private static Setting<List<String>> names(String key, String doc) {
    return Setting.list(key).doc(doc).defaultValue("");
  }
}
