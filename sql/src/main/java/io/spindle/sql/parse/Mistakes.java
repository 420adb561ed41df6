package io.spindle.sql.parse;

import io.spindle.error.Unchecked;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.ParseException;

/** Throws {@link ParseException}s. Write {@code throw Mistakes.at(...)}. */
final class Mistakes {
  private Mistakes() {}

  static RuntimeException at(Token token, String condition, String sentence) {
    throw Unchecked.rethrow(
        new ParseException(
            condition,
            sentence,
            token.getInputStream().toString(),
            token.getLine(),
            token.getCharPositionInLine()));
  }

  static RuntimeException at(ParserRuleContext part, String condition, String sentence) {
    throw at(part.start, condition, sentence);
  }

  static RuntimeException syntax(Token token) {
    String hint =
        List.of("'", "\"", "`").contains(token.getText()) ? " The quote is never closed." : "";
    throw at(
        token,
        "PARSE_SYNTAX_ERROR",
        "Syntax error at or near "
            + (token.getType() == Token.EOF ? "end of input" : "'" + token.getText() + "'")
            + "."
            + hint);
  }

  static RuntimeException unsupported(Token token, String what) {
    throw at(token, "UNSUPPORTED_FEATURE", "Spindle does not support " + what + ".");
  }

  static RuntimeException tooDeep(Token token) {
    throw at(
        token,
        "FAILED_TO_PARSE_TOO_COMPLEX",
        "The statement is nested more than "
            + SqlText.MAX_NESTING
            + " levels deep. Move its inner parts into views.");
  }
}
