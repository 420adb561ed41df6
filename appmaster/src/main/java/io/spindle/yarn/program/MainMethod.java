package io.spindle.yarn.program;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.linkage.UnsupportedCall;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;

/** The entry point of the user's program. */
public final class MainMethod {
  private final Method method;
  private final ClassLoader loader;

  private MainMethod(Method method, ClassLoader loader) {
    this.method = method;
    this.loader = loader;
  }

  /** Runs none of the class's code. */
  public static MainMethod find(String className, ClassLoader loader) {
    try {
      Method method = Class.forName(className, false, loader).getMethod("main", String[].class);
      if (!Modifier.isStatic(method.getModifiers())) {
        throw new NoSuchMethodException();
      }
      method.setAccessible(true); // Like the java command, accept a class that is not public.
      return new MainMethod(method, loader);
    } catch (ClassNotFoundException e) {
      throw notFound(className);
    } catch (NoSuchMethodException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          className
              + " has no public static void main(String[]). Name the program's class with --class.",
          e);
    } catch (LinkageError e) {
      UnsupportedCall.behind(e, className)
          .ifPresent(
              call -> {
                throw call;
              });
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "Cannot load %s: %s. Give the libraries that it needs with --jars."
              .formatted(className, e),
          e);
    }
  }

  public static SpindleException notFound(String className) {
    return new SpindleException(
        ErrorCode.INVALID_ARGUMENT,
        "The application's jars have no class %s. Give --class its full name, with the package."
            .formatted(className));
  }

  /** Runs the program on this thread, with its settings as system properties for SparkConf. */
  public Outcome run(Settings settings, List<String> arguments) {
    settings.asMap().forEach(System::setProperty);
    Thread.currentThread().setContextClassLoader(loader);
    try {
      method.invoke(null, (Object) arguments.toArray(String[]::new));
      return Outcome.SUCCESS;
    } catch (InvocationTargetException e) {
      return Outcome.ofException(Objects.requireNonNullElse(e.getCause(), e));
    } catch (IllegalAccessException | LinkageError e) {
      return Outcome.ofException(e);
    }
  }
}
