package org.apache.spark.sql;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.row.ScalaCollections;
import io.spindle.sql.session.Observed;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Receives the metrics of one {@link Dataset#observe}. Read them after an action has run. */
public class Observation {
  private final String name;
  private @Nullable Observed observed;

  public Observation() {
    this(UUID.randomUUID().toString());
  }

  public Observation(String name) {
    this.name = name;
  }

  public static Observation apply() {
    return new Observation();
  }

  public static Observation apply(String name) {
    return new Observation(name);
  }

  public String name() {
    return name;
  }

  final synchronized void attach(Observed metrics) {
    if (observed != null) {
      throw new IllegalArgumentException(
          "An Observation can be used with only one Dataset. Create another.");
    }
    observed = metrics;
  }

  public synchronized Row getRow() {
    if (observed == null) {
      throw new IllegalStateException("This Observation has not been passed to observe().");
    }
    return observed.row();
  }

  public scala.collection.immutable.Map<String, Object> get() throws InterruptedException {
    Row row = getRow();
    return row.getValuesMap(
        ScalaCollections.seq(List.of(requireNonNull(row.schema()).fieldNames())));
  }

  public Map<String, Object> getAsJava() throws InterruptedException {
    return ScalaCollections.javaMap(get());
  }
}
