package io.spindle.yarn.launch;

import io.spindle.conf.Redaction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Takes the secrets out of a JVM's variables and options, since YARN copies the launch script into
 * the logs. They go into a private script, which the container's shell reads before it starts Java.
 *
 * @param rest what may stand in the launch script
 * @param script empty if there are no secrets
 */
record LaunchSecrets(JvmSpec rest, String script) {
  static final String LINK = "__spindle_secrets__";

  /** The script writes this argument file, so that no option shows in {@code ps}. */
  private static final String OPTIONS_FILE = "__spindle_options__";

  /** The NodeManager itself reads these. */
  private static final Pattern FOR_YARN = Pattern.compile("YARN_CONTAINER_RUNTIME_.*|JAVA_HOME");

  static LaunchSecrets of(JvmSpec jvm, Redaction redaction) {
    Map<String, String> open = new TreeMap<>(jvm.environment());
    Map<String, String> secret = new LinkedHashMap<>();
    // A variable that is made from a secret one is a secret too, and has to be set after it.
    for (int known = -1; known < secret.size(); ) {
      known = secret.size();
      open.forEach(
          (name, value) -> {
            if (!FOR_YARN.matcher(name).matches()
                && (redaction.isSecret(name, value) || names(value, secret.keySet()))) {
              secret.put(name, value);
            }
          });
      open.keySet().removeAll(secret.keySet());
    }
    StringBuilder script = new StringBuilder();
    secret.keySet().stream()
        .sorted(Comparator.comparing(name -> names(secret.getOrDefault(name, ""), secret.keySet())))
        .forEach(
            name ->
                script.append(
                    "export %s=\"%s\"\n"
                        .formatted(name, ShellText.value(secret.getOrDefault(name, "")))));

    List<String> options = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    for (String option : jvm.options()) {
      // YARN fills in <LOG_DIR> in the launch script alone.
      if (!option.contains("<LOG_DIR>")
          && (!redaction.of(option).equals(option) || names(option, secret.keySet()))) {
        String quoted = '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        words.append(" \"").append(ShellText.text(quoted)).append('"');
      } else {
        options.add(option);
      }
    }
    if (!words.isEmpty()) {
      script.append("(umask 077; printf '%%s\\n'%s >%s)\n".formatted(words, OPTIONS_FILE));
      options.add("@" + OPTIONS_FILE);
    }
    return new LaunchSecrets(new JvmSpec(jvm.size(), options, open), script.toString());
  }

  private static boolean names(String text, Set<String> variables) {
    return variables.stream()
        .anyMatch(name -> Pattern.compile("(\\$\\{?|\\{\\{)" + name + "\\b").matcher(text).find());
  }
}
