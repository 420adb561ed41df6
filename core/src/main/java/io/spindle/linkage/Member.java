package io.spindle.linkage;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** A field or method, as a class file names it. */
public record Member(String name, String descriptor) {
  public boolean isMethod() {
    return descriptor.startsWith("(");
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }

  /** A method's result, or a field's type. */
  public String type() {
    return shortName(isMethod() ? Type.getReturnType(descriptor) : Type.getType(descriptor));
  }

  /** As Java would write it, without the {@link #type}. */
  public String describe(String owner) {
    String className = ClassShape.javaName(owner);
    if (!isMethod()) {
      return className + "." + name;
    }
    return (isConstructor() ? "new " + className : className + "." + name)
        + Arrays.stream(Type.getArgumentTypes(descriptor))
            .map(Member::shortName)
            .collect(Collectors.joining(", ", "(", ")"));
  }

  /** Whether Java source could not tell the two apart. */
  public boolean differsOnlyInType(Member other) {
    return name.equals(other.name) && parameters().equals(other.parameters()) && !equals(other);
  }

  private String parameters() {
    return descriptor.substring(0, descriptor.indexOf(')') + 1);
  }

  /** Scala's types keep their package, which is all that tells one Seq or Map from another. */
  private static String shortName(Type type) {
    String name = type.getClassName();
    return name.startsWith("scala.") ? name : name.substring(name.lastIndexOf('.') + 1);
  }
}
