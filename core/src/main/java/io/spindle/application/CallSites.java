package io.spindle.application;

import java.lang.StackWalker.StackFrame;
import java.util.Iterator;

/** Finds where the program called the API. */
public final class CallSites {
  private CallSites() {}

  /** Such as "count at Job.java:12". */
  public static String current() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames -> find(frames.iterator()));
  }

  /** The caller of the outermost API frame that lies above the program's nearest frame. */
  private static String find(Iterator<StackFrame> frames) {
    StackFrame entry = null;
    StackFrame caller = null;
    while (frames.hasNext()) {
      StackFrame frame = frames.next();
      String type = frame.getDeclaringClass().getName();
      if (type.startsWith("org.apache.spark.") && !type.startsWith("org.apache.spark.examples.")) {
        entry = frame;
        caller = null;
      } else {
        caller = caller == null ? frame : caller;
        if (!type.startsWith("io.spindle.") && !type.startsWith("java.")) {
          break;
        }
      }
    }
    return entry == null || caller == null
        ? "an unknown place"
        : entry.getMethodName() + " at " + caller.getFileName() + ":" + caller.getLineNumber();
  }
}
