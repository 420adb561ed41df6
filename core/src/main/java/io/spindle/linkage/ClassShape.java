package io.spindle.linkage;

import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a class file declares.
 *
 * @param members each with its access flags
 */
public record ClassShape(
    String name,
    int access,
    @Nullable String superclass,
    List<String> interfaces,
    Map<Member, Integer> members) {
  public static ClassShape of(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    Map<Member, Integer> members = new LinkedHashMap<>();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable FieldVisitor visitField(
              int access, String name, String descriptor, String signature, Object value) {
            members.put(new Member(name, descriptor), access);
            return null;
          }

          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            members.put(new Member(name, descriptor), access);
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return new ClassShape(
        reader.getClassName(),
        reader.getAccess(),
        reader.getSuperName(),
        List.of(reader.getInterfaces()),
        members);
  }

  public static String javaName(String internalName) {
    return internalName.replace('/', '.');
  }

  public static boolean isSparks(String name) {
    return name.startsWith("org/apache/spark/");
  }

  /** Whether a Spark installation would supply this class to a program. */
  public static boolean isApi(String name) {
    return isSparks(name)
        || name.startsWith("scala/")
        || name.startsWith("com/esotericsoftware/kryo/");
  }

  public boolean isInterface() {
    return Modifier.isInterface(access);
  }

  public List<String> supertypes() {
    return Stream.concat(Stream.ofNullable(superclass), interfaces.stream()).toList();
  }
}
