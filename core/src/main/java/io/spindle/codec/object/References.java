package io.spindle.codec.object;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.ReferenceResolver;
import com.esotericsoftware.kryo.util.Util;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps shared objects shared and cycles closed. A small graph is searched, not hashed. */
final class References implements ReferenceResolver {
  private static final int SEARCHED = 16;

  private final List<@Nullable Object> seen = new ArrayList<>();
  private @Nullable IdentityHashMap<Object, Integer> ids;

  /** Whether to give up on a graph that may have a cycle that Kryo cannot close. */
  boolean strict;

  @Override
  public void setKryo(Kryo kryo) {}

  @Override
  public int getWrittenId(Object object) {
    int id = find(object);
    if (id >= 0 && strict && JdkSerializers.isBuiltAfterItsContents(object)) {
      throw new NeedsJava();
    }
    return id;
  }

  private int find(Object object) {
    for (int id = 0; id < seen.size(); id++) {
      if (seen.get(id) == object) {
        return id;
      }
    }
    return ids == null ? -1 : ids.getOrDefault(object, -1);
  }

  @Override
  public int addWrittenObject(Object object) {
    if (seen.size() < SEARCHED) {
      seen.add(object);
      return seen.size() - 1;
    }
    ids = ids != null ? ids : new IdentityHashMap<>();
    int id = SEARCHED + ids.size();
    ids.put(object, id);
    return id;
  }

  @Override
  @SuppressWarnings("rawtypes") // Kryo's signature.
  public int nextReadId(Class type) {
    seen.add(null);
    return seen.size() - 1;
  }

  @Override
  public void setReadObject(int id, Object object) {
    seen.set(id, object);
  }

  @Override
  @SuppressWarnings("rawtypes")
  public Object getReadObject(Class type, int id) {
    return requireNonNull(
        seen.get(id),
        () -> "A " + type.getName() + " that contains itself must be Serializable throughout.");
  }

  @Override
  public void reset() {
    seen.clear();
    ids = null;
  }

  @Override
  @SuppressWarnings("rawtypes")
  public boolean useReferences(Class type) {
    return type != String.class && !Util.isWrapperClass(type) && !Enum.class.isAssignableFrom(type);
  }
}
