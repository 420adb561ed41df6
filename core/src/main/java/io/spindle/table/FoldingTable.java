package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Sink;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.Arrays;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The {@link Specializer} template behind {@link CombineTable}.
 *
 * <p>While every combined value is an Integer, a Long or a Double, they are kept as bits; in a copy
 * of this class the user's function inlines and the boxes around it vanish. Records with a value
 * that cannot be changed are batched, so that their cache misses overlap.
 */
final class FoldingTable<K, V, C> implements CombineTable<K, V, C> {
  private static final int CACHED_VALUES = 1 << 14;

  /** A batch of larger values could outgrow the memory account. */
  private static final int MAX_BATCHED_SIZE = 256;

  private static final int MOST_UNCHECKED = 128;

  private static final int UNSET = 0;
  private static final int INT = 1;
  private static final int LONG = 2;
  private static final int DOUBLE = 3;
  private static final int OBJECT = 4;

  private final Function<V, C> create;
  private final Function2<C, V, C> merge;
  private final KeyIndex keys;
  private final RecordCodec codec;
  private final MemoryAccount memory;
  private final Overflow<K, V> overflow;
  private final KeyBatch batch;

  private int kind = UNSET;
  private long[] numbers = {};
  private @Nullable Object[] objects = {};
  private CombinerSizes objectSizes = new CombinerSizes();

  /** How many keys have a value. */
  private int size;

  private boolean diverting;
  private int unchecked;
  private int checkInterval;

  private final long[] batchNumbers = new long[KeyBatch.CAPACITY];
  private final @Nullable Object[] batchObjects = new Object[KeyBatch.CAPACITY];
  private final int[] batchIds = new int[KeyBatch.CAPACITY];
  private int batchKind = UNSET;

  @SuppressWarnings("unused") // Keeps the loads that only warm the cache from being optimised away.
  private long touched;

  FoldingTable(
      Function<V, C> create,
      Function2<C, V, C> merge,
      KeyIndex keys,
      KeyBatch batch,
      TaskScope task,
      Overflow<K, V> overflow) {
    this.create = create;
    this.merge = merge;
    this.keys = keys;
    this.batch = batch;
    this.codec = task.codec();
    this.memory = task.services().openMemoryAccount();
    this.overflow = overflow;
  }

  @Override
  public void accept(Tuple2<K, V> pair) throws Exception {
    V value = pair._2();
    int known = keys.idIfSmall(pair._1());
    if (known >= 0) {
      update(known, merge.call(Unchecked.cast(valueAt(known)), value));
      countUpdate(known);
    } else if (value instanceof Tuple2<?, ?> parts && parts.getClass() == Tuple2.class) {
      // Since only a copy is kept, the JIT need not allocate the tuple on the path above.
      add(pair._1(), Unchecked.cast(new Tuple2<>(parts._1(), parts._2())));
    } else {
      add(pair._1(), value);
    }
  }

  private void add(K key, V value) throws Exception {
    if (diverting) {
      overflow.divert(key, value);
      return;
    }
    int valueKind = kindOf(value);
    if (valueKind == OBJECT && !isSmallAndImmutable(value, 0)) {
      finish();
      batch.add(key);
      foldAtOnce(value);
      return;
    }
    useKind(valueKind);
    if (valueKind == OBJECT) {
      batchObjects[batch.size()] = value;
    } else {
      batchNumbers[batch.size()] = bitsOf(value);
    }
    batch.add(key);
    if (batch.isFull()) {
      finish();
    }
  }

  /** Any other value may be changed by the program as soon as it has been handed over. */
  private static boolean isSmallAndImmutable(@Nullable Object value, int depth) {
    if (value instanceof Tuple2<?, ?> pair) {
      return value.getClass() == Tuple2.class
          && depth < 2
          && isSmallAndImmutable(pair._1(), depth + 1)
          && isSmallAndImmutable(pair._2(), depth + 1);
    }
    return value instanceof String text
        ? text.length() <= MAX_BATCHED_SIZE
        : kindOf(value) != OBJECT;
  }

  @Override
  public void acceptFrame(ByteReader frame) throws Exception {
    byte[] bytes = frame.array();
    while (frame.hasRemaining()) {
      if (diverting) {
        overflow.divert(Unchecked.cast(codec.read(frame)), Unchecked.cast(codec.read(frame)));
        continue;
      }
      int from = frame.position();
      int to = Tags.end(bytes, from);
      int end = Tags.end(bytes, to);
      frame.position(to);
      if (end - to > MAX_BATCHED_SIZE) {
        finish();
        batch.addEncoded(bytes, from, to);
        foldAtOnce(Unchecked.cast(codec.read(frame)));
        continue;
      }
      int tag = Tags.at(bytes, to);
      useKind(
          Tags.isInt(tag) ? INT : Tags.isLong(tag) ? LONG : tag == Tags.DOUBLE ? DOUBLE : OBJECT);
      if (batchKind == OBJECT) {
        batchObjects[batch.size()] = codec.read(frame);
      } else {
        batchNumbers[batch.size()] = RawMemory.getSigned(bytes, to + 1, end - to - 1);
        frame.position(end);
      }
      batch.addEncoded(bytes, from, to);
      if (batch.isFull()) {
        finish();
      }
    }
  }

  private void useKind(int valueKind) throws Exception {
    if (valueKind != batchKind) {
      finish();
      batchKind = valueKind;
    }
  }

  @Override
  public void finish() throws Exception {
    if (batch.size() > 0) {
      foldBatch(batch.size());
    }
  }

  private void foldBatch(int count) throws Exception {
    keys.addAll(batch, batchIds);
    if (size > CACHED_VALUES) {
      touched =
          Prefetch.numbers(numbers, batchIds, count) + Prefetch.objects(objects, batchIds, count);
    }
    for (int i = 0; i < count; i++) {
      // Each call boxes for itself: the JIT keeps a box that two paths share.
      int id = batchIds[i];
      if (id == size) {
        append(create.call(batched(i)));
      } else {
        update(id, merge.call(Unchecked.cast(valueAt(id)), batched(i)));
      }
    }
    checkMemory(count, batchIds[count - 1]);
  }

  private V batched(int index) {
    return Unchecked.cast(
        batchKind == OBJECT ? batchObjects[index] : box(batchKind, batchNumbers[index]));
  }

  /** Folds in the batch's one key. */
  private void foldAtOnce(V value) throws Exception {
    keys.addAll(batch, batchIds);
    int id = batchIds[0];
    if (id == size) {
      append(create.call(value));
    } else {
      update(id, merge.call(Unchecked.cast(valueAt(id)), value));
    }
    countUpdate(id);
  }

  private void countUpdate(int id) throws Exception {
    // Often at first, since each record may be huge.
    if (++unchecked >= checkInterval) {
      checkMemory(unchecked, id);
      unchecked = 0;
      checkInterval = Math.min(MOST_UNCHECKED, checkInterval + 1);
    }
  }

  /** Unboxes before any other branch, or the JIT would keep the box in case that is taken. */
  private void update(int id, @Nullable Object combined) {
    if (combined instanceof Integer number) {
      updateNumber(id, INT, number.intValue());
    } else if (combined instanceof Long number) {
      updateNumber(id, LONG, number.longValue());
    } else if (combined instanceof Double number) {
      updateNumber(id, DOUBLE, Double.doubleToRawLongBits(number.doubleValue()));
    } else {
      updateObject(id, combined);
    }
  }

  private void updateNumber(int id, int numberKind, long bits) {
    if (numberKind == kind) {
      numbers[id] = bits;
    } else {
      updateObject(id, box(numberKind, bits));
    }
  }

  private void updateObject(int id, @Nullable Object combined) {
    if (kind != OBJECT) {
      boxAll();
    }
    // Most functions return the accumulator they were given, and a store would dirty its card.
    if (objects[id] != combined) {
      objects[id] = combined;
    }
  }

  private void append(@Nullable Object value) {
    if (kind == UNSET) {
      kind = kindOf(value);
    } else if (kind != OBJECT && kind != kindOf(value)) {
      boxAll();
    }
    if (kind == OBJECT) {
      if (size == objects.length) {
        objects = Arrays.copyOf(objects, keys.capacity());
      }
      objects[size++] = value;
    } else {
      if (size == numbers.length) {
        numbers = Arrays.copyOf(numbers, keys.capacity());
      }
      numbers[size++] = bitsOf(value);
    }
  }

  private void boxAll() {
    objects = new Object[numbers.length];
    for (int id = 0; id < size; id++) {
      objects[id] = resultAt(id);
    }
    numbers = new long[0];
    kind = OBJECT;
  }

  private @Nullable Object valueAt(int id) {
    return kind == OBJECT ? objects[id] : box(kind, numbers[id]);
  }

  private static int kindOf(@Nullable Object value) {
    if (value instanceof Integer) {
      return INT;
    }
    return value instanceof Long ? LONG : value instanceof Double ? DOUBLE : OBJECT;
  }

  private static long bitsOf(@Nullable Object number) {
    if (number instanceof Integer value) {
      return value;
    }
    return number instanceof Long value
        ? value
        : Double.doubleToRawLongBits(Unchecked.<Double>cast(number));
  }

  /** New boxes, because the JIT removes those, and not ones that may have come from a cache. */
  @SuppressWarnings({"removal", "BoxedPrimitiveConstructor"})
  private static Object box(int kind, long bits) {
    if (kind == INT) {
      return new Integer((int) bits);
    } else if (kind == LONG) {
      return new Long(bits);
    }
    return new Double(Double.longBitsToDouble(bits));
  }

  /** What is handed on is boxed as the program would have done, which it can tell with ==. */
  private @Nullable Object resultAt(int id) {
    if (kind == INT) {
      return Integer.valueOf((int) numbers[id]);
    }
    return kind == LONG ? Long.valueOf(numbers[id]) : valueAt(id);
  }

  private void checkMemory(int updates, int lastId) throws Exception {
    // While the arrays double, the old and the new ones are both alive.
    int capacity = keys.capacity() * (size + KeyBatch.CAPACITY >= keys.capacity() ? 3 : 1);
    long needed = keys.footprint(capacity) + 8L * capacity;
    if (kind == OBJECT) {
      needed += objectSizes.estimate(objects, size, updates, lastId);
    }
    if ((keys.isFull() || !memory.tryHold(needed)) && overflow.takesOver()) {
      diverting = true;
      keys.forgetSmallKeys();
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Tuple2<K, C> entry(int index) {
    return new Tuple2<>(Unchecked.cast(keys.key(index)), Unchecked.cast(resultAt(index)));
  }

  @Override
  public void copyTo(Sink<Tuple2<K, C>> target) throws Exception {
    for (int id = 0; id < size; id++) {
      target.accept(entry(id));
    }
  }

  @Override
  public void clear() {
    keys.clear(false);
    kind = UNSET;
    numbers = new long[0];
    objects = new Object[0];
    objectSizes = new CombinerSizes();
    size = 0;
    memory.shrinkTo(0);
  }

  @Override
  public void reset() {
    clear();
    diverting = false;
  }
}
