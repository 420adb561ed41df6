package org.apache.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Decides which partition holds a key. Equal partitioners must place every key alike. */
public abstract class Partitioner implements Serializable {
  public abstract int numPartitions();

  public abstract int getPartition(@Nullable Object key);
}
