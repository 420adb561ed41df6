package org.apache.spark.scheduler;

import io.spindle.application.ScalaValues;
import io.spindle.linkage.Scala212;
import java.util.Properties;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A job has been submitted. */
public class SparkListenerJobStart implements SparkListenerEvent, Scala212.JobStart {
  private final int jobId;
  private final long time;
  private final Seq<StageInfo> stageInfos;
  private final Properties properties;

  public SparkListenerJobStart(
      int jobId, long time, Seq<StageInfo> stageInfos, Properties properties) {
    this.jobId = jobId;
    this.time = time;
    this.stageInfos = stageInfos;
    this.properties = properties;
  }

  public int jobId() {
    return jobId;
  }

  public long time() {
    return time;
  }

  @Override
  public Seq<StageInfo> stageInfos() {
    return stageInfos;
  }

  public Properties properties() {
    return properties;
  }

  @Override
  public Seq<Object> stageIds() {
    return ScalaValues.seq(
        CollectionConverters.asJava(stageInfos).stream().map(StageInfo::stageId).toList());
  }
}
