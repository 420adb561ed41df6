package io.spindle.yarn.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShellTextTest {
  private static final String ALPHABET = " \t\n'\"\\$`{}()*;&#!<>~-=";

  @Test
  void anyWordSurvivesTheLaunchScript() throws Exception {
    List<String> words = randomTexts();

    String command =
        words.stream().map(ShellText::word).collect(Collectors.joining(" ", "printf '%s|' ", ""));

    assertThat(launch("exec /bin/bash -c \"" + command + "\""))
        .isEqualTo(String.join("|", words) + "|");
  }

  @Test
  void anyValueSurvivesTheLaunchScript() throws Exception {
    List<String> values = randomTexts();

    String script =
        values.stream()
            .map(value -> "export V=\"" + ShellText.value(value) + "\"\nprintf '%s|' \"$V\"\n")
            .collect(Collectors.joining());

    assertThat(launch(script)).isEqualTo(String.join("|", values) + "|");
  }

  @Test
  void namedVariablesAreFilledIn() throws Exception {
    String script =
        "A='x y'\nexport B=\"%s\"\nexec /bin/bash -c \"printf %%s %s\""
            .formatted(ShellText.value("$A:${A}:{{A}}_z"), ShellText.word("{{B}}_z}$B"));

    assertThat(launch(script)).isEqualTo("x y:x y:x y_z_z}$B");
  }

  @Test
  void optionsSplitAsInAShell() {
    assertThat(ShellText.split(" -Da=\"b c\"  '-Dd=\"e\"' -Df=g\\ h "))
        .containsExactly("-Da=b c", "-Dd=\"e\"", "-Df=g h");
    assertThatThrownBy(() -> ShellText.split("-Da='b")).hasMessageContaining("quote");
  }

  private static List<String> randomTexts() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                random
                    .ints(random.nextInt(12), 0, ALPHABET.length())
                    .mapToObj(i -> ALPHABET.substring(i, i + 1))
                    .collect(Collectors.joining()))
        .limit(1000)
        .toList();
  }

  /** Runs a script after the replacements that a NodeManager makes. */
  private static String launch(String script) throws Exception {
    Process bash =
        new ProcessBuilder("/bin/bash", "-c", script.replace("{{", "$").replace("}}", ""))
            .redirectErrorStream(true)
            .start();
    return new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
