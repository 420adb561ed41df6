package io.spindle.keyed;

import io.spindle.codec.Group;
import io.spindle.table.Groups;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.api.java.Optional;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Each left value of a key with each of its right values. A side that may be missing is Optional.
 */
final class JoinIterator implements Iterator<Tuple2<?, ?>> {
  private static final int LEFT = 0;
  private static final int RIGHT = 1;
  private static final Group<Object> MISSING = new Group<>(new Object[1]);

  private final Groups groups;
  private final boolean keepsUnmatchedLeft;
  private final boolean keepsUnmatchedRight;

  private @Nullable Object key;
  private Iterator<Object> lefts = Collections.emptyIterator();
  private @Nullable Object left;
  private Collection<Object> rightValues = MISSING;
  private Iterator<Object> rights = Collections.emptyIterator();

  /** Whether the key has one right value, which is then in onlyRight and needs no iterator. */
  private boolean singleRight;

  private @Nullable Object onlyRight;

  JoinIterator(Groups groups, boolean keepsUnmatchedLeft, boolean keepsUnmatchedRight) {
    this.groups = groups;
    this.keepsUnmatchedLeft = keepsUnmatchedLeft;
    this.keepsUnmatchedRight = keepsUnmatchedRight;
  }

  @Override
  public boolean hasNext() {
    return lefts.hasNext() || rights.hasNext() || nextKey();
  }

  private boolean nextKey() {
    while (groups.advance()) {
      boolean noLeft = groups.isEmpty(LEFT);
      boolean noRight = groups.isEmpty(RIGHT);
      if ((noLeft && !keepsUnmatchedRight) || (noRight && !keepsUnmatchedLeft)) {
        continue;
      }
      key = groups.key();
      lefts = noLeft ? MISSING.iterator() : groups.stream(LEFT);
      rightValues = noRight ? MISSING : groups.values(RIGHT);
      singleRight = rightValues.size() == 1;
      onlyRight = singleRight ? rightValues.iterator().next() : null;
      return true;
    }
    return false;
  }

  @Override
  public Tuple2<?, ?> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (singleRight) {
      return row(lefts.next(), onlyRight);
    }
    if (!rights.hasNext()) {
      left = lefts.next();
      rights = rightValues.iterator();
    }
    return row(left, rights.next());
  }

  private Tuple2<?, ?> row(@Nullable Object leftValue, @Nullable Object rightValue) {
    return new Tuple2<>(
        key,
        new Tuple2<>(
            keepsUnmatchedRight ? Optional.ofNullable(leftValue) : leftValue,
            keepsUnmatchedLeft ? Optional.ofNullable(rightValue) : rightValue));
  }
}
