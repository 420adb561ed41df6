package io.spindle.bench.signatures;

import io.spindle.linkage.ClassIndex;
import io.spindle.linkage.Member;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads the symbol table that scalac leaves in an annotation of each top-level class. To the JVM, a
 * {@code private[spark]} member is public, and only this table says otherwise.
 *
 * <p>The table is a version, a count, and entries of a tag, a length and numbers that mostly refer
 * to other entries. A symbol is its name, owner, flags, the scope it is private to if any, and
 * type.
 */
final class ScalaSignature {
  private static final int FIRST_SYMBOL_TAG = 3;
  private static final int CLASS_TAG = 6;
  private static final int VALUE_TAG = 8;
  private static final int LAST_SYMBOL_TAG = 10;
  private static final int METHOD_TYPE_TAG = 20;
  private static final int GENERIC_TYPE_TAG = 21;
  private static final long PRIVATE_PROTECTED_OR_SYNTHETIC = 1 << 2 | 1 << 3 | 1 << 21;
  private static final long OBJECT = 1 << 10;

  private record Entry(int tag, byte[] bytes) {
    List<Long> numbers() {
      List<Long> numbers = new ArrayList<>();
      for (ByteBuffer in = ByteBuffer.wrap(bytes); in.hasRemaining(); ) {
        numbers.add(readNumber(in));
      }
      return numbers;
    }
  }

  /** Overloads with as many parameters are not told apart. */
  private record Method(String name, int parameters) {}

  private final List<Entry> entries = new ArrayList<>();

  private ScalaSignature(ByteBuffer table) {
    readNumber(table);
    readNumber(table);
    for (long left = readNumber(table); left > 0; left--) {
      int tag = table.get();
      byte[] bytes = new byte[(int) readNumber(table)];
      table.get(bytes);
      entries.add(new Entry(tag, bytes));
    }
  }

  /** Accepts what the source of a class or its companion declares as public; for Java, anything. */
  static Predicate<Member> publicMembers(String className, ClassIndex index) {
    String text =
        index
            .classFile(className.split("\\$", -1)[0])
            .map(ScalaSignature::annotationText)
            .orElse("");
    if (text.isEmpty()) {
      return member -> true;
    }
    String simpleName = className.replaceFirst("\\$$", "").replaceFirst(".*[/$]", "");
    Set<Method> methods = new ScalaSignature(decode(text)).publicMethods(simpleName);
    return member ->
        member.isMethod()
            ? !member.name().contains("$")
                && methods.contains(
                    new Method(member.name(), Type.getArgumentCount(member.descriptor())))
            : member.name().equals("MODULE$");
  }

  private Set<Method> publicMethods(String className) {
    Set<Method> methods = new HashSet<>();
    for (Entry entry : entries) {
      if (entry.tag() != VALUE_TAG) {
        continue;
      }
      List<Long> symbol = entry.numbers();
      Entry owner = entry(symbol.get(1));
      if (owner.tag() == CLASS_TAG
          && nameOf(owner).equals(className)
          && isPublic(symbol)
          && !isPrivateObject(owner.numbers())) {
        methods.add(new Method(nameOf(entry), parameterCount(entry(symbol.get(3)))));
      }
    }
    return methods;
  }

  private boolean isPublic(List<Long> symbol) {
    int scopeOrType = entry(symbol.get(3)).tag();
    return (symbol.get(2) & PRIVATE_PROTECTED_OR_SYNTHETIC) == 0
        && (scopeOrType < FIRST_SYMBOL_TAG || scopeOrType > LAST_SYMBOL_TAG);
  }

  /** A private class is different: public ones inherit its members. */
  private boolean isPrivateObject(List<Long> symbol) {
    return (symbol.get(2) & OBJECT) != 0 && !isPublic(symbol);
  }

  /** Over all parameter lists. Both kinds of type give their result first. */
  private int parameterCount(Entry type) {
    if (type.tag() != METHOD_TYPE_TAG && type.tag() != GENERIC_TYPE_TAG) {
      return 0;
    }
    List<Long> parts = type.numbers();
    return (type.tag() == METHOD_TYPE_TAG ? parts.size() - 1 : 0)
        + parameterCount(entry(parts.get(0)));
  }

  private String nameOf(Entry symbol) {
    return new String(entry(symbol.numbers().get(0)).bytes(), StandardCharsets.UTF_8);
  }

  private Entry entry(long reference) {
    return entries.get((int) reference);
  }

  /** Seven bits a byte, highest first; the last byte has no top bit. */
  private static long readNumber(ByteBuffer in) {
    long number = 0;
    byte next;
    do {
      next = in.get();
      number = number << 7 | (next & 0x7F);
    } while (next < 0);
    return number;
  }

  /** Each character is seven bits of the table, lowest first, plus one. */
  private static ByteBuffer decode(String text) {
    ByteBuffer table = ByteBuffer.allocate(text.length());
    int pending = 0;
    int bits = 0;
    for (int i = 0; i < text.length(); i++) {
      pending |= ((text.charAt(i) - 1) & 0x7F) << bits;
      bits += 7;
      if (bits >= 8) {
        table.put((byte) pending);
        pending >>>= 8;
        bits -= 8;
      }
    }
    return table.put((byte) pending).flip();
  }

  private static String annotationText(byte[] classFile) {
    StringBuilder text = new StringBuilder();
    AnnotationVisitor collector =
        new AnnotationVisitor(Opcodes.ASM9) {
          @Override
          public void visit(String name, Object value) {
            text.append(value);
          }

          @Override
          public AnnotationVisitor visitArray(String name) {
            return this;
          }
        };
    new ClassReader(classFile)
        .accept(
            new ClassVisitor(Opcodes.ASM9) {
              @Override
              public @Nullable AnnotationVisitor visitAnnotation(
                  String descriptor, boolean visible) {
                return descriptor.matches("Lscala/reflect/Scala(Long)?Signature;")
                    ? collector
                    : null;
              }
            },
            ClassReader.SKIP_CODE);
    return text.toString();
  }
}
