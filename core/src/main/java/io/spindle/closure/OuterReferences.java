package io.spindle.closure;

import io.spindle.codec.RawFields;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The compiler gives an anonymous class its enclosing object whether or not the code uses it. */
final class OuterReferences {
  private static final ClassValue<OptionalLong> UNUSED_FIELD =
      new ClassValue<>() {
        @Override
        protected OptionalLong computeValue(Class<?> type) {
          if (!type.isAnonymousClass() && !type.isLocalClass()) {
            return OptionalLong.empty();
          }
          return Arrays.stream(type.getDeclaredFields())
              .filter(
                  field ->
                      field.isSynthetic() && field.getName().startsWith("this$") && !isRead(field))
              .mapToLong(RawFields::offsetOf)
              .findFirst();
        }
      };

  private OuterReferences() {}

  /** Changes the object itself, which no code can notice, as none reads the field. */
  static void clearUnused(Object object) {
    UNUSED_FIELD
        .get(object.getClass())
        .ifPresent(offset -> RawFields.putObject(object, offset, null));
  }

  /** Looks at the field's class and the classes nested in it. When in doubt, it is read. */
  private static boolean isRead(Field field) {
    Class<?> type = field.getDeclaringClass();
    Reads reads = new Reads(type.getName().replace('.', '/'), field.getName());
    for (int i = 0; i < reads.classes.size() && !reads.found; i++) {
      try (InputStream bytes = type.getResourceAsStream("/" + reads.classes.get(i) + ".class")) {
        new ClassReader(bytes).accept(reads, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      } catch (IOException | IllegalArgumentException unreadable) {
        return true;
      }
    }
    return reads.found;
  }

  private static final class Reads extends ClassVisitor {
    private final String owner;
    private final String field;
    private final List<String> classes = new ArrayList<>();
    private boolean found;

    Reads(String owner, String field) {
      super(Opcodes.ASM9);
      this.owner = owner;
      this.field = field;
      classes.add(owner);
    }

    @Override
    public void visitInnerClass(String name, String outerName, String innerName, int access) {
      if (name.startsWith(owner + "$") && !classes.contains(name)) {
        classes.add(name);
      }
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      return new MethodVisitor(Opcodes.ASM9) {
        @Override
        public void visitFieldInsn(
            int opcode, String fieldOwner, String fieldName, String fieldDescriptor) {
          found |=
              opcode == Opcodes.GETFIELD && fieldOwner.equals(owner) && fieldName.equals(field);
        }
      };
    }
  }
}
