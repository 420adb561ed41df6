package org.apache.spark.scheduler;

import scala.Option;

/** The context has started. Only spark.extraListeners are added early enough to hear it. */
public class SparkListenerApplicationStart implements SparkListenerEvent {
  private final String appName;
  private final Option<String> appId;
  private final long time;
  private final String sparkUser;

  public SparkListenerApplicationStart(
      String appName, Option<String> appId, long time, String sparkUser) {
    this.appName = appName;
    this.appId = appId;
    this.time = time;
    this.sparkUser = sparkUser;
  }

  public String appName() {
    return appName;
  }

  public Option<String> appId() {
    return appId;
  }

  public long time() {
    return time;
  }

  public String sparkUser() {
    return sparkUser;
  }
}
