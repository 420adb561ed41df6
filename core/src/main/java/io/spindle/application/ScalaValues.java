package io.spindle.application;

import io.spindle.error.Unchecked;
import java.util.Collections;
import java.util.List;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** Makes the Scala values that Spark's signatures name. Scala's collections load on first use. */
public final class ScalaValues {
  private ScalaValues() {}

  public static <T> scala.collection.immutable.List<T> seq(List<? extends T> items) {
    return CollectionConverters.asScala(Collections.<T>unmodifiableList(items)).toList();
  }

  /** The class tag that Java's RDDs carry: their records are objects of no known class. */
  public static <T> ClassTag<T> anyClassTag() {
    return Unchecked.cast(ClassTag.AnyRef());
  }
}
