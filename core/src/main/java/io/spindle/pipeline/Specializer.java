package io.spindle.pipeline;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Instantiates private copies of a class, one for each combination of its arguments' classes.
 *
 * <p>The JIT profiles call sites per class. A sink shared by every {@code map} sees many functions
 * and inlines none; its copy sees one, so a whole pipeline compiles to one loop without boxing.
 * Copies are kept, and stay compiled, across tasks. Thread-safe.
 *
 * <p>A template has one constructor, is used through an interface, and has no lambdas, inner
 * classes, static state or signatures that name it: in a copy they would refer to the original.
 */
public final class Specializer {
  /**
   * The JIT stops inlining at about this depth, so copies further up a chain would gain nothing.
   */
  private static final int MAX_DEPTH = 16;

  private static final Set<String> RECORD_METHODS = Set.of("equals", "hashCode", "toString");

  private final Map<Class<?>, byte[]> bytecode = new ConcurrentHashMap<>();
  private final Map<List<Class<?>>, Constructor<?>> constructors = new ConcurrentHashMap<>();
  private final Map<Class<?>, Integer> depths = new ConcurrentHashMap<>();

  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <I> I create(Class<?> template, Object... arguments) {
    Class<?>[] key = new Class<?>[arguments.length + 1];
    key[0] = template;
    for (int i = 0; i < arguments.length; i++) {
      key[i + 1] = arguments[i].getClass();
    }
    try {
      return Unchecked.cast(
          constructors.computeIfAbsent(Arrays.asList(key), this::define).newInstance(arguments));
    } catch (InvocationTargetException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot instantiate " + template, e);
    }
  }

  private Constructor<?> define(List<Class<?>> key) {
    int depth = 0;
    for (Class<?> argument : key.subList(1, key.size())) {
      depth = Math.max(depth, depths.getOrDefault(argument, 0));
    }
    Class<?> type = depth < MAX_DEPTH ? copyOf(key.get(0)) : key.get(0);
    depths.put(type, depth + 1);
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor;
  }

  private Class<?> copyOf(Class<?> template) {
    try {
      return MethodHandles.privateLookupIn(template, MethodHandles.lookup())
          .defineHiddenClass(bytecode.computeIfAbsent(template, Specializer::readBytecode), true)
          .lookupClass();
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot copy " + template, e);
    }
  }

  /**
   * Leaves out the methods that the compiler gives a record, whose signatures name the original.
   */
  private static byte[] readBytecode(Class<?> template) {
    String resource = "/" + template.getName().replace('.', '/') + ".class";
    try (InputStream bytes = requireNonNull(template.getResourceAsStream(resource), resource)) {
      ClassReader reader = new ClassReader(bytes);
      ClassWriter writer = new ClassWriter(reader, 0);
      reader.accept(
          new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
              return RECORD_METHODS.contains(name)
                  ? null
                  : super.visitMethod(access, name, descriptor, signature, exceptions);
            }
          },
          0);
      return writer.toByteArray();
    } catch (IOException e) {
      throw new LinkageError("Cannot read " + resource, e);
    }
  }
}
