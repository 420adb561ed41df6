package io.spindle.monitor;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.util.Arrays;
import java.util.Optional;

/** Spark's ways to protect its pages that Spindle lacks. Better no pages than unprotected ones. */
final class PageProtection {
  static final Setting<Boolean> SSL =
      Setting.flag("spark.ssl.enabled")
          .doc("The default of spark.ssl.ui.enabled.")
          .defaultValue("false");

  static final Setting<Boolean> UI_SSL =
      Setting.flag("spark.ssl.ui.enabled")
          .doc("The pages have no HTTPS, so true turns them off.")
          .derivedDefault("spark.ssl.enabled", settings -> settings.get(SSL));

  static final Setting<Optional<String>> FILTERS =
      Setting.text("spark.ui.filters")
          .doc("The pages run no servlet filters, so any but YARN's own turns them off.")
          .optional();

  private PageProtection() {}

  /** Why the pages may not be served, if so. */
  static Optional<String> unmetIn(Settings settings) {
    if (settings.get(UI_SSL)) {
      return Optional.of(
          "%s asks for HTTPS, which they lack; set %s to false to serve them without"
              .formatted((settings.isSet(UI_SSL) ? UI_SSL : SSL).key(), UI_SSL.key()));
    }
    return Arrays.stream(settings.get(FILTERS).orElse("").split(","))
        .map(String::strip)
        .filter(filter -> !filter.isEmpty() && !filter.endsWith(".AmIpFilter"))
        .findFirst()
        .map(
            filter ->
                "they cannot run %s; empty %s to serve them without"
                    .formatted(filter, FILTERS.key()));
  }
}
