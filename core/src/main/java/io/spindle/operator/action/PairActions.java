package io.spindle.operator.action;

import io.spindle.application.Application;
import io.spindle.codec.KeyHashes;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.wide.Pairs;
import io.spindle.operator.wide.Partitioners;
import io.spindle.pipeline.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The actions on keys and values. */
public final class PairActions<K, V> {
  private final Node<Tuple2<K, V>> pairs;
  private final Application application;

  public PairActions(Node<Tuple2<K, V>> pairs, Application application) {
    this.pairs = pairs;
    this.application = application;
  }

  /** Of a key's values, the last stays. */
  public Map<K, V> collectAsMap() {
    Map<K, V> map = new HashMap<>();
    application.jobs().runAll(pairs, new Tasks.Collect<>(), pair -> map.put(pair._1(), pair._2()));
    return map;
  }

  /** Merges on the executors, so that a key reaches the driver twice only if it is misplaced. */
  public Map<K, V> reduceToMap(Function2<V, V, V> reduce) {
    Partitioner partitioner = Partitioners.defaultFor(List.of(pairs), application.settings());
    Map<K, V> map = new HashMap<>();
    application
        .jobs()
        .runAll(
            Keyed.reduceByKey(pairs, partitioner, reduce),
            new Tasks.Collect<>(),
            pair -> {
              V earlier = map.put(pair._1(), pair._2());
              if (earlier != null) {
                map.put(
                    pair._1(),
                    Actions.merge(earlier, Collections.singletonList(pair._2()), reduce));
              }
            });
    return map;
  }

  public Map<K, Long> countByKey() {
    return new PairActions<K, Long>(new StepNode<>(pairs, Step.mapValues(value -> 1L)), application)
        .reduceToMap(Long::sum);
  }

  /** Reads only the key's partition, if there is a partitioner to name it. */
  public List<V> lookup(@Nullable K key) {
    if (key != null) {
      KeyHashes.requireNotArray(key);
    }
    Node<Tuple2<K, V>> matches =
        new StepNode<>(pairs, Step.filter(pair -> Objects.equals(key, pair._1())));
    Actions<V> values = new Actions<>(Pairs.values(matches), application);
    Partitioner partitioner = pairs.partitioner();
    return partitioner == null || pairs.partitionCount() == 0
        ? values.collect()
        : values.collect(partitioner.getPartition(key)).get(0);
  }
}
