package io.spindle.sql.textual;

/** What becomes of a malformed record. */
public enum ParseMode {
  /** The job chose nothing. What can mean only one thing is read, and anything else fails. */
  UNSET,
  /** Its bad fields are null, and its text goes to the corrupt-record column. */
  PERMISSIVE,
  DROPMALFORMED,
  FAILFAST;

  public boolean fails() {
    return this == UNSET || this == FAILFAST;
  }
}
