package org.apache.spark.serializer;

import java.io.Serializable;
import org.apache.spark.SparkConf;

/** The default: records must be Serializable or Writable. */
public class JavaSerializer extends Serializer implements Serializable {
  public JavaSerializer() {}

  public JavaSerializer(SparkConf conf) {}
}
