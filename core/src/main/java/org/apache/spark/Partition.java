package org.apache.spark;

import java.io.Serializable;

/** One of an RDD's partitions. */
public interface Partition extends Serializable {
  int index();
}
