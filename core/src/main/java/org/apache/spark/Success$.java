package org.apache.spark;

/** The end of a task that succeeded. */
public final class Success$ implements TaskEndReason {
  public static final Success$ MODULE$ = new Success$();

  private Success$() {}

  @Override
  public String toString() {
    return "Success";
  }
}
