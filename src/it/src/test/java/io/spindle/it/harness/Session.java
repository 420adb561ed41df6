package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;

/** A running {@code com.example.jobs.Session}: one application that many tests give jobs to. */
public final class Session implements AutoCloseable {
  private final Run run;
  private final Writer calls;
  private int nextId;

  public Session(Spindle submit) throws IOException {
    run = submit.job("Session").start();
    calls = new OutputStreamWriter(run.input(), StandardCharsets.UTF_8);
  }

  /** Two executors with one slot and a small heap, in containers too large to share a node. */
  public static Spindle onTwoNodes(Spindle submit) {
    return submit
        .with("--num-executors", 2, "--executor-memory", "450m")
        .conf("spark.executor.memoryOverhead", "2g")
        .conf("spark.locality.wait", 0);
  }

  public Run run() {
    return run;
  }

  /** An instance of a class of the jobs' jar. */
  public Remote open(String simpleName, Markers markers) {
    return new Remote(simpleName + "\t" + markers);
  }

  /** Ends the program as if its main had returned. */
  public void finish() throws Exception {
    calls.close();
    run.succeeds();
  }

  @Override
  public void close() {
    run.close();
  }

  /**
   * An object in the driver. Arguments and results are text, and a failure starts with "failed:".
   */
  public final class Remote {
    private final String address;

    private Remote(String address) {
      this.address = address;
    }

    public String call(String method, Object... arguments) throws Exception {
      return start(method, arguments).await();
    }

    /** For a method without a result. */
    public void run(String method, Object... arguments) throws Exception {
      assertThat(call(method, arguments)).isEqualTo("null");
    }

    public Call start(String method, Object... arguments) throws IOException {
      String id = nextId++ + "\t";
      StringJoiner line = new StringJoiner("\t", id, "\n").add(address).add(method);
      Arrays.stream(arguments).forEach(argument -> line.add(argument.toString()));
      calls.write(line.toString());
      calls.flush();
      return new Call(method, id);
    }
  }

  /** A call that may still be running. */
  public final class Call {
    private final String method;
    private final String prefix;

    private Call(String method, String prefix) {
      this.method = method;
      this.prefix = prefix;
    }

    public Optional<String> result() throws IOException {
      String out = run.out();
      return out.substring(0, out.lastIndexOf('\n') + 1)
          .lines()
          .filter(line -> line.startsWith(prefix))
          .map(line -> line.substring(prefix.length()))
          .findAny();
    }

    public String await() throws Exception {
      run.await(method + " returns", () -> result().isPresent());
      return result().orElseThrow();
    }
  }
}
