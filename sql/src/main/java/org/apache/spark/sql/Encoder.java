package org.apache.spark.sql;

import java.io.Serializable;
import org.apache.spark.sql.types.StructType;
import scala.reflect.ClassTag;

/**
 * Says how the objects of a Dataset are laid out as columns. {@link Encoders} has all that there
 * are.
 */
public interface Encoder<T> extends Serializable {
  StructType schema();

  ClassTag<T> clsTag();
}
