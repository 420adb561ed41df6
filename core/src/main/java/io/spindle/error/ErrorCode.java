package io.spindle.error;

/** The kinds of {@link SpindleException}, for callers to match on. */
public enum ErrorCode {
  INVALID_SETTING,
  INVALID_ARGUMENT,
  UNSUPPORTED,
  CONTAINER_TOO_LARGE,
  SUBMISSION_FAILED,

  NOT_SERIALIZABLE,
  UNSTABLE_KEY,
  RECORD_TOO_LARGE,
  RESULT_TOO_LARGE,
  CORRUPT_DATA,
  BLOCK_LOST,
  COMMIT_FAILED,
}
