package io.spindle.executor;

import io.spindle.codec.JavaSerialization;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.exchange.FetchFailedException;
import io.spindle.linkage.UnsupportedCall;
import io.spindle.protocol.BlockId;
import io.spindle.protocol.TaskEnd;
import io.spindle.task.CacheLostException;
import io.spindle.task.TaskScope;
import java.io.NotSerializableException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the driver whose fault a task's failure was. */
final class TaskFailures {
  private static final Logger LOG = LoggerFactory.getLogger(TaskFailures.class);

  private static final Set<ErrorCode> BOUND_TO_RECUR =
      Set.of(
          ErrorCode.NOT_SERIALIZABLE,
          ErrorCode.UNSTABLE_KEY,
          ErrorCode.RECORD_TOO_LARGE,
          ErrorCode.RESULT_TOO_LARGE,
          ErrorCode.UNSUPPORTED);

  private TaskFailures() {}

  static TaskEnd describe(Throwable thrown, TaskScope task) {
    String killReason = task.killReason();
    if (killReason != null) {
      return new TaskEnd.Killed(killReason);
    } else if (task.abandonment() instanceof FetchFailedException fetch) {
      return fetch.report();
    } else if (task.abandonment() instanceof CacheLostException lost) {
      return new TaskEnd.CacheLost(new BlockId(lost.nodeId(), lost.partition()));
    }
    Throwable failure = UnsupportedCall.behind(thrown).map(Throwable.class::cast).orElse(thrown);
    String trace = traceOf(failure);
    LOG.info("{} failed: {}", task.identity(), trace);
    boolean boundToRecur =
        failure instanceof NotSerializableException
            || (failure instanceof SpindleException known && BOUND_TO_RECUR.contains(known.code()));
    return new TaskEnd.Failed(trace, JavaSerialization.toBytesOrNull(failure), !boundToRecur);
  }

  /** An exception's text comes from the program's code, which may fail in its turn. */
  private static String traceOf(Throwable failure) {
    StringWriter trace = new StringWriter();
    try {
      failure.printStackTrace(new PrintWriter(trace));
    } catch (Throwable e) {
      trace.append(failure.getClass().getName()).append(", which cannot be printed");
      Arrays.stream(failure.getStackTrace()).forEach(frame -> trace.append("\n\tat " + frame));
    }
    return trace.toString();
  }
}
