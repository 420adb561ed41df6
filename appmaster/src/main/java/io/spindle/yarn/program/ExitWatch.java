package io.spindle.yarn.program;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A shutdown hook that learns why the JVM is exiting, so that YARN can be told the same.
 *
 * <p>Java gives a hook no way to ask for the status, and a SecurityManager, which saw it, is gone
 * from newer JDKs. But the exiting thread is the one that starts the hooks, so {@link #start} runs
 * with {@code Shutdown.exit(status)} on its own stack, and reads the argument from that frame. This
 * needs java.lang to be opened, as it is in every JVM that Spindle starts.
 */
public final class ExitWatch extends Thread {
  /**
   * @param status empty if it could not be read
   */
  public record Exit(boolean bySignal, OptionalInt status) {}

  private final Consumer<Exit> listener;
  private Exit exit = new Exit(false, OptionalInt.empty());

  private ExitWatch(Consumer<Exit> listener) {
    super("spindle-exit");
    this.listener = listener;
  }

  /** The JVM's exit waits for the listener. */
  public static ExitWatch install(Consumer<Exit> listener) {
    ExitWatch watch = new ExitWatch(listener);
    Runtime.getRuntime().addShutdownHook(watch);
    return watch;
  }

  /** Whether shutdown hooks are being run. */
  public static boolean isExiting() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException exiting) {
      return true;
    }
  }

  public void uninstall() {
    try {
      Runtime.getRuntime().removeShutdownHook(this);
    } catch (IllegalStateException alreadyExiting) {
      // The listener is called after all, which it must allow for in any case.
    }
  }

  @Override
  public synchronized void start() {
    boolean bySignal =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames.anyMatch(
                        frame -> frame.getClassName().startsWith("java.lang.Terminator")));
    exit = new Exit(bySignal, readStatus());
    super.start();
  }

  @Override
  public void run() {
    listener.accept(exit);
  }

  private static OptionalInt readStatus() {
    try {
      StackWalker walker = (StackWalker) call("java.lang.LiveStackFrame", "getStackWalker", null);
      Optional<StackWalker.StackFrame> exitFrame =
          walker.walk(
              frames ->
                  frames
                      .filter(
                          frame ->
                              frame.getClassName().equals("java.lang.Shutdown")
                                  && frame.getMethodName().equals("exit"))
                      .findFirst());
      if (exitFrame.isEmpty()) {
        return OptionalInt.of(0); // The last thread has ended.
      }
      Object[] locals = (Object[]) call("java.lang.LiveStackFrame", "getLocals", exitFrame.get());
      Long slot = (Long) call("java.lang.LiveStackFrame$PrimitiveSlot", "longValue", locals[0]);
      return OptionalInt.of(slot.intValue());
    } catch (ReflectiveOperationException | RuntimeException e) {
      return OptionalInt.empty();
    }
  }

  private static Object call(String className, String methodName, @Nullable Object target)
      throws ReflectiveOperationException {
    Method method = Class.forName(className).getDeclaredMethod(methodName);
    method.setAccessible(true);
    return requireNonNull(method.invoke(target));
  }
}
