package io.spindle.linkage;

import org.apache.spark.Partition;
import scala.collection.Seq;

/**
 * Spark's methods as a jar built against its Scala 2.12 edition calls them, where a result is the
 * general {@code Seq} and not the immutable one. Java cannot overload on a result, but implementing
 * one of these makes the compiler add the method as a bridge.
 */
public final class Scala212 {
  private Scala212() {}

  public interface Rdd {
    Seq<?> dependencies();

    Seq<?> preferredLocations(Partition partition);

    Seq<?> getPreferredLocations(Partition partition);
  }

  public interface Narrow {
    Seq<?> getParents(int partition);
  }

  public interface Conf {
    Seq<?> getExecutorEnv();
  }

  public interface Context {
    Seq<?> jars();

    Seq<?> files();

    Seq<?> listJars();

    Seq<?> listFiles();
  }

  public interface JobStart {
    Seq<?> stageInfos();

    Seq<?> stageIds();
  }

  public interface Stage {
    Seq<?> parentIds();
  }
}
