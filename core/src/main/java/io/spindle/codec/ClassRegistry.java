package io.spindle.codec;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The driver's {@link ClassNumbers}, which every executor consults. Thread-safe. */
public final class ClassRegistry implements ClassNumbers {
  /** The rest is kept for classes, which cannot do without a number. */
  private static final int ROOM_FOR_VALUES = 1 << 13;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  @Override
  public synchronized int numberOf(String className) {
    return className.startsWith(InternedValues.PREFIX) && names.size() >= ROOM_FOR_VALUES
        ? numbers.getOrDefault(className, -1)
        : numbers.computeIfAbsent(className, this::add);
  }

  private int add(String className) {
    if (names.size() == LIMIT) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "An application's records can be of at most " + LIMIT + " classes.");
    }
    names.add(className);
    return names.size() - 1;
  }

  @Override
  public synchronized String nameOf(int number) {
    return names.get(number);
  }
}
