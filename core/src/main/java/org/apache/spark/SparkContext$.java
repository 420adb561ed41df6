package org.apache.spark;

import scala.Option;

/** How Java code written for Scala's companion object finds the context. */
public final class SparkContext$ {
  public static final SparkContext$ MODULE$ = new SparkContext$();

  private SparkContext$() {}

  public SparkContext getOrCreate() {
    return SparkContext.getOrCreate();
  }

  public SparkContext getOrCreate(SparkConf conf) {
    return SparkContext.getOrCreate(conf);
  }

  public Option<SparkContext> getActive() {
    return SparkContext.getActive();
  }

  public Option<String> jarOfClass(Class<?> type) {
    return SparkContext.jarOfClass(type);
  }

  public Option<String> jarOfObject(Object object) {
    return SparkContext.jarOfObject(object);
  }
}
