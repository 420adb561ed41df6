package io.spindle.error;

import io.spindle.secret.Secrets;
import org.jspecify.annotations.Nullable;

/** A failure whose message is complete: it can be shown to the user without a stack trace. */
public class SpindleException extends RuntimeException {
  private final ErrorCode code;

  public SpindleException(ErrorCode code, String message) {
    this(code, message, null);
  }

  public SpindleException(ErrorCode code, String message, @Nullable Throwable cause) {
    super(Secrets.hide(message), cause);
    this.code = code;
  }

  public ErrorCode code() {
    return code;
  }
}
