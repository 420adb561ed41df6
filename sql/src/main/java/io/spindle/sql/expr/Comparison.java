package io.spindle.sql.expr;

import java.util.List;

/** Compares two values of one type. Decimals need only the same scale. */
public record Comparison(Kind kind, Expr left, Expr right) implements Condition {
  /** What is asked of the two values. */
  public enum Kind {
    EQUAL("="),
    NOT_EQUAL("<>"),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    NULL_SAFE_EQUAL("<=>");

    private final String symbol;

    Kind(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    /** Whether it holds for values that compare as {@code order}. */
    public boolean holds(int order) {
      return switch (this) {
        case EQUAL, NULL_SAFE_EQUAL -> order == 0;
        case NOT_EQUAL -> order != 0;
        case LESS -> order < 0;
        case AT_MOST -> order <= 0;
        case GREATER -> order > 0;
        case AT_LEAST -> order >= 0;
      };
    }
  }

  public static Comparison equal(Expr left, Expr right) {
    return new Comparison(Kind.EQUAL, left, right);
  }

  /** The same condition with its sides exchanged. */
  public Comparison flip() {
    Kind flipped =
        switch (kind) {
          case LESS -> Kind.GREATER;
          case AT_MOST -> Kind.AT_LEAST;
          case GREATER -> Kind.LESS;
          case AT_LEAST -> Kind.AT_MOST;
          default -> kind;
        };
    return new Comparison(flipped, right, left);
  }

  @Override
  public boolean nullable() {
    return kind != Kind.NULL_SAFE_EQUAL && Condition.super.nullable();
  }

  @Override
  public List<Expr> children() {
    return List.of(left, right);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Comparison(kind, children.get(0), children.get(1));
  }
}
