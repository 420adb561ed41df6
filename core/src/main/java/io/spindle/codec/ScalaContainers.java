package io.spindle.codec;

import java.util.Collection;
import scala.jdk.javaapi.CollectionConverters;

/** Scala's collections inside records. Kept apart, so that a job without any loads none. */
final class ScalaContainers {
  private ScalaContainers() {}

  static boolean isSetOrMap(Class<?> type) {
    return scala.collection.Set.class.isAssignableFrom(type)
        || scala.collection.Map.class.isAssignableFrom(type);
  }

  static boolean isList(Class<?> type) {
    return scala.collection.immutable.List.class.isAssignableFrom(type);
  }

  static Collection<?> elementsOf(Object container) {
    return CollectionConverters.asJavaCollection((scala.collection.Iterable<?>) container);
  }
}
