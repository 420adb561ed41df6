package io.spindle.client.submit;

import static java.io.ObjectStreamConstants.SC_ENUM;
import static java.io.ObjectStreamConstants.SC_SERIALIZABLE;
import static java.io.ObjectStreamConstants.TC_CLASSDESC;
import static java.io.ObjectStreamConstants.TC_ENDBLOCKDATA;
import static java.io.ObjectStreamConstants.TC_ENUM;
import static java.io.ObjectStreamConstants.TC_NULL;
import static java.io.ObjectStreamConstants.TC_OBJECT;
import static java.io.ObjectStreamConstants.TC_STRING;

import io.spindle.yarn.program.Outcome;
import io.spindle.yarn.submit.SubmittedApplication;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/**
 * Reports to the program that started this process with {@code SparkLauncher.startApplication}, so
 * that its handle shows the application's id and state and can stop it.
 *
 * <p>That program expects one stream of Java-serialized objects of Spark's classes. They are
 * written by hand, as declaring those classes would clash with its spark-launcher jar. Nothing is
 * deserialized: the only message that it ever sends asks for a stop.
 */
final class ParentLink {
  private static final String PACKAGE = "org.apache.spark.launcher.";
  private static final String STATE_CLASS = PACKAGE + "SparkAppHandle$State";
  private static final long MESSAGE_UID = -5003164482046097355L;
  private static final long HELLO_UID = 9176922929317261517L;
  private static final long SET_APP_ID_UID = 1695274999092510280L;
  private static final long SET_STATE_UID = -1192011395149543032L;

  private static final int STREAM_HEADER_BYTES = 4;
  private static final long POLL_NANOS = 10_000_000;

  private final Socket socket;
  private @Nullable State reported;

  /** The states of a handle that this process can report. */
  enum State {
    SUBMITTED,
    RUNNING,
    FINISHED,
    FAILED,
    KILLED
  }

  private ParentLink(Socket socket) {
    this.socket = socket;
  }

  /** Empty unless such a program started this one. */
  static Optional<ParentLink> connect() throws IOException {
    String port = System.getenv("_SPARK_LAUNCHER_PORT");
    String secret = System.getenv("_SPARK_LAUNCHER_SECRET");
    if (port == null || secret == null) {
      return Optional.empty();
    }
    ParentLink link =
        new ParentLink(new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port)));
    new ObjectOutputStream(link.socket.getOutputStream()).flush(); // The stream's header.
    link.send(
        "Hello",
        HELLO_UID,
        new TreeMap<>(Map.of("secret", secret, "sparkVersion", SparkContext.API_VERSION)));
    return Optional.of(link);
  }

  void follow(SubmittedApplication application) {
    reportId(application.id());
    whenAskedToStop(() -> application.kill("Stopped by the program that launched it."));
  }

  /** Exiting stops the driver's context, as a signal would. */
  void followDriverHere() {
    whenAskedToStop(() -> System.exit(1));
    inBackground(
        () -> {
          Optional<String> id = SparkContext.activeApplicationId();
          for (; id.isEmpty(); id = SparkContext.activeApplicationId()) {
            LockSupport.parkNanos(POLL_NANOS);
          }
          reportId(id.get());
          report(State.RUNNING);
        });
  }

  void reportEnd(Outcome outcome) {
    report(outcome.succeeded() ? State.FINISHED : State.FAILED);
  }

  private void reportId(String applicationId) {
    send("SetAppId", SET_APP_ID_UID, Map.of("appId", applicationId));
  }

  /** The first final state stands. */
  synchronized void report(State state) {
    if (reported == null
        || (reported != state && (reported == State.SUBMITTED || reported == State.RUNNING))) {
      reported = state;
      send("SetState", SET_STATE_UID, Map.of("state", state));
    }
  }

  private void whenAskedToStop(Runnable stop) {
    inBackground(
        () -> {
          try {
            socket.getInputStream().skipNBytes(STREAM_HEADER_BYTES);
            if (socket.getInputStream().read() >= 0) {
              report(State.KILLED);
              stop.run();
            }
          } catch (IOException gone) {
            // If the parent merely goes away, the application runs on.
          }
        });
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "spindle-parent-link");
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * @param fields strings and states, in the order of their names
   */
  private synchronized void send(String message, long uid, Map<String, Object> fields) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {

      out.writeByte(TC_OBJECT);
      describe(out, PACKAGE + "LauncherProtocol$" + message, uid, SC_SERIALIZABLE, fields);
      describe(out, PACKAGE + "LauncherProtocol$Message", MESSAGE_UID, SC_SERIALIZABLE, Map.of());
      out.writeByte(TC_NULL);
      for (Object value : fields.values()) {
        if (value instanceof State) {
          out.writeByte(TC_ENUM);
          describe(out, STATE_CLASS, 0, SC_SERIALIZABLE | SC_ENUM, Map.of());
          describe(out, Enum.class.getName(), 0, SC_SERIALIZABLE | SC_ENUM, Map.of());
          out.writeByte(TC_NULL);
        }
        out.writeByte(TC_STRING);
        out.writeUTF(value.toString());
      }

      bytes.writeTo(socket.getOutputStream());
    } catch (IOException gone) {
      // The application does not depend on its parent.
    }
  }

  private static void describe(
      DataOutputStream out, String className, long uid, int flags, Map<String, Object> fields)
      throws IOException {
    out.writeByte(TC_CLASSDESC);
    out.writeUTF(className);
    out.writeLong(uid);
    out.writeByte(flags);
    out.writeShort(fields.size());
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      out.writeByte('L');
      out.writeUTF(field.getKey());
      out.writeByte(TC_STRING);
      out.writeUTF(
          "L"
              + (field.getValue() instanceof State ? STATE_CLASS : String.class.getName())
                  .replace('.', '/')
              + ";");
    }
    out.writeByte(TC_ENDBLOCKDATA);
  }
}
