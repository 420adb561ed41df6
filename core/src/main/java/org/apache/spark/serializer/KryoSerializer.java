package org.apache.spark.serializer;

import java.io.Serializable;
import org.apache.spark.SparkConf;

/** Lets records be of any class, and puts the {@code spark.kryo} settings to use. */
public class KryoSerializer extends Serializer implements Serializable {
  public KryoSerializer(SparkConf conf) {}
}
