package io.spindle.monitor.view;

import io.spindle.conf.Redaction;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Redacts and shortens every text of a view. It goes by reflection so that none is forgotten. */
record ViewRedaction(Redaction redaction) {
  private static final int MAX_TEXT = 8_000;

  /** The components by which views find each other. They are the engine's own words. */
  private static final Set<String> REFERENCES = Set.of("id", "executor", "outcome");

  private record Shape(Constructor<?> constructor, List<Method> accessors) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return new Shape(
              type.getDeclaredConstructors()[0],
              Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList());
        }
      };

  View of(View view) {
    return (View) copy(view);
  }

  private Object copy(Object view) {
    Shape shape = SHAPES.get(view.getClass());
    @Nullable Object[] components = new Object[shape.accessors.size()];
    try {
      for (int i = 0; i < components.length; i++) {
        Method accessor = shape.accessors.get(i);
        Object component = accessor.invoke(view);
        components[i] = REFERENCES.contains(accessor.getName()) ? component : clean(component);
      }
      return shape.constructor.newInstance(components);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot copy " + view.getClass(), e);
    }
  }

  private @Nullable Object clean(@Nullable Object value) {
    if (value instanceof String text) {
      String clean = redaction.of(text);
      return clean.length() > MAX_TEXT ? clean.substring(0, MAX_TEXT) + "\n[...]" : clean;
    } else if (value instanceof List<?> list) {
      return list.stream().map(this::clean).toList();
    } else if (value instanceof Map<?, ?> map) {
      Map<String, String> shown = new TreeMap<>();
      map.forEach((key, each) -> shown.put(String.valueOf(key), String.valueOf(each)));
      return redaction.of(shown);
    }
    return value instanceof Record ? copy(value) : value;
  }
}
