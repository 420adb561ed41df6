package org.apache.spark.sql.catalyst.parser;

import io.spindle.secret.Secrets;
import org.apache.spark.sql.AnalysisException;
import scala.Option;

/** SQL text that cannot be read. The message shows the line, with a mark under the place. */
public class ParseException extends AnalysisException {
  private static final int SHOWN_AROUND = 80;

  private final String text;
  private final String excerpt;

  /**
   * @param line from 1
   * @param column from 0
   */
  public ParseException(String condition, String sentence, String text, int line, int column) {
    super(condition, withoutSecrets(sentence, text));
    this.text = text;
    locate(line, column);
    String whole = Secrets.mask(text).lines().skip(line - 1L).findFirst().orElse("");
    int from = Math.min(Math.max(0, column - SHOWN_AROUND), whole.length());
    excerpt =
        whole.substring(from, Math.min(whole.length(), column + SHOWN_AROUND))
            + "\n"
            + "-".repeat(column - from)
            + "^^^";
  }

  /** The sentence may quote the very token that is a password. */
  private static String withoutSecrets(String sentence, String text) {
    String clean = sentence;
    for (String secret : Secrets.in(text)) {
      clean =
          clean
              .replace("'" + secret + "'", "'" + Secrets.HIDDEN + "'")
              .replace('"' + secret + '"', '"' + Secrets.HIDDEN + '"');
    }
    return clean;
  }

  public Option<String> command() {
    return Option.apply(text);
  }

  @Override
  public String getMessage() {
    return getSimpleMessage() + "\n\n" + excerpt;
  }
}
