package io.spindle.sql.function.text;

import io.spindle.sql.expr.Cancellation;

/** Text for a matcher that may backtrack for hours, which offers no other way to stop it. */
record CancellableText(String text, Cancellation cancellation) implements CharSequence {
  @Override
  public char charAt(int index) {
    cancellation.check();
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
