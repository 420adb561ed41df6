package io.spindle.keyed;

import io.spindle.pipeline.Sink;
import io.spindle.table.Combining;
import org.apache.spark.api.java.function.Function;
import scala.Tuple2;

/**
 * A {@link Specializer} template that goes around a map task's table while keys hardly repeat, when
 * a lookup costs more than it saves. A long task may still repeat its keys in the end, so after a
 * fixed number of records it goes back to the table for good, which bounds what a wrong guess
 * costs.
 */
final class CombineIfUseful<K, V, C> implements Sink<Tuple2<K, V>> {
  private static final int TRIAL = 1 << 16;
  private static final int BYPASSED = 1 << 22;

  /** So few repeats in the trial mean about a million keys or more. */
  private static final int FEWEST_REPEATS = TRIAL / 32;

  private final Sink<Tuple2<K, V>> table;
  private final Combining<K, V, C> combining;
  private final Function<V, C> create;
  private final Router<K, C> router;
  private long seen;
  private boolean bypassing;

  /**
   * @param table the sink of {@code combining}, given apart so that the copy is made for its class
   */
  CombineIfUseful(
      Sink<Tuple2<K, V>> table,
      Combining<K, V, C> combining,
      Function<V, C> create,
      Router<K, C> router) {
    this.table = table;
    this.combining = combining;
    this.create = create;
    this.router = router;
  }

  @Override
  public void accept(Tuple2<K, V> pair) throws Exception {
    if (bypassing) {
      router.accept(new Tuple2<>(pair._1(), create.call(pair._2())));
    } else {
      table.accept(pair);
    }
    if (++seen % TRIAL == 0) {
      review();
    }
  }

  private void review() throws Exception {
    if (seen == TRIAL) {
      bypassing = TRIAL - combining.keyCount() < FEWEST_REPEATS;
      if (bypassing) {
        combining.drainTo(router);
      }
    } else if (seen == BYPASSED) {
      bypassing = false;
    }
  }
}
