package io.spindle.linkage;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** A running program has reached a part of Spark's API that Spindle lacks. */
public final class UnsupportedCall extends SpindleException {
  private static final Pattern NOT_A_CALLER =
      Pattern.compile(
          "(java|jdk|sun|picocli|io\\.spindle|org\\.apache\\.spark|scala|com\\.esotericsoftware)\\..*");

  private UnsupportedCall(String caller, Gap gap, LinkageError error) {
    super(
        ErrorCode.UNSUPPORTED,
        "%s %s. Run 'spindle check' on the application's jars to list every such call."
            .formatted(caller, gap.describe()),
        error);
    setStackTrace(error.getStackTrace());
  }

  /**
   * Explains a failure that comes down to a gap, and leaves every other alone. The thread's context
   * class loader must be the program's.
   */
  public static Optional<UnsupportedCall> behind(Throwable failure) {
    return behind(failure, "The program");
  }

  /**
   * @param suspect who is named if the stack has none of the program's frames
   */
  public static Optional<UnsupportedCall> behind(Throwable failure, String suspect) {
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
      if (cause instanceof UnsupportedCall known) {
        return Optional.of(known);
      } else if (cause instanceof LinkageError error) {
        String caller =
            Arrays.stream(error.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !NOT_A_CALLER.matcher(name).matches())
                .findFirst()
                .orElse(suspect);
        Optional<Gap> gap = gap(error, caller);
        if (gap.isPresent()) {
          return Optional.of(new UnsupportedCall(caller, gap.get(), error));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Gap> gap(LinkageError error, String caller) {
    String message = String.valueOf(error.getMessage());
    if (error instanceof NoClassDefFoundError) {
      // An array's element is named by its descriptor.
      String name = message.replaceFirst("^\\[*L(.*);$", "$1");
      return ClassShape.isApi(name) && !name.contains(" ")
          ? Optional.of(new Gap(name, null, ""))
          : Optional.empty();
    } else if (!(error instanceof IncompatibleClassChangeError)) {
      return Optional.empty();
    }
    // The JVM names a field without its class, and a method by whichever class inherits it, so only
    // the caller's code can say whether the member is Spark's.
    ClassLoader loader =
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    ClassIndex index = new ClassIndex(loader::getResource);
    try {
      return index.classFile(caller.replace('.', '/')).stream()
          .flatMap(classFile -> Linker.gaps(classFile, index).stream())
          .filter(gap -> mentions(message, gap))
          .findFirst();
    } catch (RuntimeException unreadable) {
      return Optional.empty(); // The JVM's own error is reported instead.
    }
  }

  private static boolean mentions(String message, Gap gap) {
    Member member = gap.member();
    if (member == null) {
      return !gap.difference().isEmpty() && message.contains(ClassShape.javaName(gap.owner()));
    } else if (!member.isMethod()) {
      return List.of(message.split("[ .']", -1)).contains(member.name());
    }
    return message.contains(
        Arrays.stream(Type.getArgumentTypes(member.descriptor()))
            .map(Type::getClassName)
            .collect(Collectors.joining(", ", "." + member.name() + "(", ")")));
  }
}
