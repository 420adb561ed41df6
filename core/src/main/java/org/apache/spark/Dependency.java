package org.apache.spark;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;

/** An edge from an RDD to a parent. */
public abstract class Dependency<T> implements Serializable {
  public abstract RDD<T> rdd();
}
