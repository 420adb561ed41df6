package io.spindle.linkage;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The classes and members that one class file makes the JVM resolve. The types of its own fields
 * and methods count, since serialization reflects on them. Annotations and generics do not.
 */
final class Uses extends ClassVisitor {
  enum Way {
    STATIC,
    INSTANCE,
    /** Of exactly this method, as in {@code super.method()}. */
    SPECIAL
  }

  record MemberUse(String owner, Member member, Way way, boolean onInterface) {}

  final Set<String> classes = new LinkedHashSet<>();
  final Set<String> instantiated = new LinkedHashSet<>();
  final Set<MemberUse> members = new LinkedHashSet<>();

  private Uses() {
    super(Opcodes.ASM9);
  }

  static Uses of(byte[] classFile) {
    Uses uses = new Uses();
    new ClassReader(classFile).accept(uses, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return uses;
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object value) {
    addType(Type.getType(descriptor));
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      String signature,
      String @Nullable [] exceptions) {
    addType(Type.getType(descriptor));
    if (exceptions != null) {
      classes.addAll(List.of(exceptions));
    }
    return new Code();
  }

  private void addType(Type type) {
    switch (type.getSort()) {
      case Type.OBJECT -> classes.add(type.getInternalName());
      case Type.ARRAY -> addType(type.getElementType());
      case Type.METHOD -> {
        addType(type.getReturnType());
        Arrays.stream(type.getArgumentTypes()).forEach(this::addType);
      }
      default -> {}
    }
  }

  private void addMember(
      String owner, String name, String descriptor, Way way, boolean onInterface) {
    addType(Type.getObjectType(owner));
    if (!owner.startsWith("[")) {
      members.add(new MemberUse(owner, new Member(name, descriptor), way, onInterface));
    }
  }

  private void addConstant(Object constant) {
    if (constant instanceof Type type) {
      addType(type);
    } else if (constant instanceof Handle handle) {
      Way way =
          switch (handle.getTag()) {
            case Opcodes.H_GETSTATIC, Opcodes.H_PUTSTATIC, Opcodes.H_INVOKESTATIC -> Way.STATIC;
            case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Way.SPECIAL;
            default -> Way.INSTANCE;
          };
      addMember(handle.getOwner(), handle.getName(), handle.getDesc(), way, handle.isInterface());
      addType(Type.getType(handle.getDesc()));
      if (handle.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
        instantiated.add(handle.getOwner());
      }
    }
  }

  private final class Code extends MethodVisitor {
    Code() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      addType(Type.getObjectType(type));
      if (opcode == Opcodes.NEW) {
        instantiated.add(type);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
      addMember(owner, name, descriptor, isStatic ? Way.STATIC : Way.INSTANCE, false);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      Way way =
          switch (opcode) {
            case Opcodes.INVOKESTATIC -> Way.STATIC;
            case Opcodes.INVOKESPECIAL -> Way.SPECIAL;
            default -> Way.INSTANCE;
          };
      addMember(owner, name, descriptor, way, onInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      addType(Type.getType(descriptor));
      Arrays.stream(arguments).forEach(Uses.this::addConstant);
      if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
          && arguments[0] instanceof Type implemented) {
        addMember(
            Type.getReturnType(descriptor).getInternalName(),
            name,
            implemented.getDescriptor(),
            Way.INSTANCE,
            true);
      }
    }

    @Override
    public void visitLdcInsn(Object value) {
      addConstant(value);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
      addType(Type.getType(descriptor));
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
      if (type != null) {
        classes.add(type);
      }
    }
  }
}
