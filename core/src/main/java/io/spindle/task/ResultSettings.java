package io.spindle.task;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;

/** Limits on what tasks send back. */
public final class ResultSettings {
  public static final Setting<Bytes> MAX_RESULT_SIZE =
      Setting.bytes("spark.driver.maxResultSize", Bytes.ONE)
          .doc(
              "The most that the tasks of one job may send to the driver, serialized; 0 for no limit.")
          .defaultValue("1g");

  public static final Setting<Boolean> REQUIRE_SAME =
      Setting.flag("spindle.recompute.requireSame")
          .doc(
              "Whether a job fails if records that the program has already seen or counted come out differently when they are recomputed.")
          .defaultValue("true");

  private ResultSettings() {}

  public static long maxResultBytes(Settings settings) {
    long limit = settings.get(MAX_RESULT_SIZE).count();
    return limit == 0 ? Long.MAX_VALUE : limit;
  }

  public static SpindleException tooLarge(long bytes, long limit) {
    return new SpindleException(
        ErrorCode.RESULT_TOO_LARGE,
        "The job's results (%s so far) are bigger than %s (%s). Save them to files instead, or raise that setting and the driver's memory."
            .formatted(new Bytes(bytes), MAX_RESULT_SIZE.key(), new Bytes(limit)));
  }
}
