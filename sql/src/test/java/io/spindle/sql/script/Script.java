package io.spindle.sql.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * A file of SQL with the answers that Spark gave; {@code src/test/README.md} describes the format.
 * This class, {@link Answers} and {@link Recorder} use only Spark's public API, since they run on
 * both engines.
 */
record Script(List<Script.Block> blocks) {
  private static final String INCLUDE = "include ";
  private static final String RULE = "----";
  private static final String ARROW = " ==> ";
  private static final String INDENT = "\n          ";

  /** Lines between blank lines: comments, then a command, then its answer. */
  record Block(
      int line,
      List<String> comments,
      List<String> command,
      List<String> answer,
      List<Block> included) {
    boolean isExpressions() {
      return !command.isEmpty() && command.get(0).matches("each\\b.*");
    }

    /** Whether Spindle answers otherwise on purpose, so that the answer is not Spark's. */
    boolean isOurs() {
      return comments.stream().anyMatch(comment -> comment.startsWith("# Unlike Spark"));
    }

    /** A line for each expression, or the lines of a statement's result. */
    List<String> run(Answers answers) {
      if (command.isEmpty() || !included.isEmpty()) {
        return included.stream().flatMap(block -> block.run(answers).stream()).toList();
      } else if (isExpressions()) {
        String source = command.get(0).substring("each".length());
        return command.stream()
            .skip(1)
            .map(expression -> answers.ofExpression(expression, source))
            .toList();
      }
      return answers.ofStatement(String.join("\n", command));
    }

    String text(List<String> result) {
      List<String> lines = new ArrayList<>(comments);
      for (int i = 0; i < command.size(); i++) {
        lines.add(command.get(i) + (isExpressions() && i > 0 ? ARROW + result.get(i - 1) : ""));
      }
      if (!isExpressions() && !result.isEmpty()) {
        lines.add(RULE);
        lines.addAll(result);
      }
      return String.join("\n", lines) + "\n";
    }
  }

  /** An answer that is not the recorded one. */
  record Difference(int line, String sql, String expected, String actual) {
    @Override
    public String toString() {
      return "line %d: %s%nexpected: %s%n but was: %s%n".formatted(line, sql, expected, actual);
    }
  }

  /**
   * @param agree takes the recorded answer and the new one
   */
  List<Difference> differences(Answers answers, BiPredicate<String, String> agree) {
    List<Difference> found = new ArrayList<>();
    for (Block block : blocks) {
      List<String> actual = block.run(answers);
      if (block.isExpressions()) {
        for (int i = 0; i < actual.size(); i++) {
          found.add(
              new Difference(
                  block.line + i + 1,
                  block.command.get(i + 1),
                  block.answer.get(i),
                  actual.get(i)));
        }
      } else {
        found.add(
            new Difference(
                block.line,
                String.join("\n", block.command),
                String.join(INDENT, block.answer),
                String.join(INDENT, actual)));
      }
    }
    found.removeIf(each -> agree.test(each.expected, each.actual));
    return found;
  }

  static Script read(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    List<Block> blocks = new ArrayList<>();
    for (int start = 0, end = 0; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).isBlank()) {
        if (start < end) {
          blocks.add(parse(file, start + 1, lines.subList(start, end)));
        }
        start = end + 1;
      }
    }
    return new Script(blocks);
  }

  private static Block parse(Path file, int line, List<String> lines) throws IOException {
    List<String> comments = lines.stream().takeWhile(text -> text.startsWith("#")).toList();
    List<String> rest = lines.subList(comments.size(), lines.size());
    int rule = rest.indexOf(RULE);
    Block block =
        new Block(
            line + comments.size(),
            comments,
            rule < 0 ? rest : rest.subList(0, rule),
            rule < 0 ? List.of() : rest.subList(rule + 1, rest.size()),
            !rest.isEmpty() && rest.get(0).startsWith(INCLUDE)
                ? read(file.resolveSibling(rest.get(0).substring(INCLUDE.length()))).blocks
                : List.of());
    if (!block.isExpressions()) {
      return block;
    }
    List<String[]> halves = rest.stream().map(text -> text.split(ARROW, 2)).toList();
    return new Block(
        block.line,
        comments,
        halves.stream().map(parts -> parts[0]).toList(),
        halves.stream()
            .skip(1)
            .map(parts -> parts.length == 2 ? parts[1] : "not recorded")
            .toList(),
        List.of());
  }
}
