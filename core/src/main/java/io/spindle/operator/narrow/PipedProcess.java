package io.spindle.operator.narrow;

import io.spindle.error.Unchecked;
import io.spindle.task.TaskScope;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A running command's output lines.
 *
 * <p>Records are computed on the task's thread, to which the task's context belongs. Only the two
 * calls that can block on the command, a write and a read, run on other threads, so a command that
 * writes before it has read everything cannot deadlock the task, and a kill is noticed.
 */
final class PipedProcess implements Iterator<String>, AutoCloseable {
  private static final int BATCH_CHARS = 64 << 10;
  private static final int KILL_CHECK_MILLIS = 100;

  private final List<String> command;
  private final Iterator<?> records;
  private final TaskScope task;
  private final Process process;
  private final Writer input;
  private final BufferedReader output;
  private final ExecutorService pumps =
      Executors.newFixedThreadPool(
          2,
          work -> {
            Thread thread = new Thread(work, "pipe");
            thread.setDaemon(true);
            return thread;
          });

  /** Gives whether the command may be sent more. Null once it may not. */
  private @Nullable CompletableFuture<Boolean> write = CompletableFuture.completedFuture(true);

  /** Gives no lines only when the command has exited. Null after that. */
  private @Nullable CompletableFuture<List<String>> read;

  private Iterator<String> lines = Collections.emptyIterator();

  PipedProcess(ProcessBuilder builder, Iterator<?> records, Charset encoding, TaskScope task)
      throws IOException {
    this.command = builder.command();
    this.records = records;
    this.task = task;
    this.process = builder.start();
    this.input = new OutputStreamWriter(process.getOutputStream(), encoding);
    this.output =
        new BufferedReader(new InputStreamReader(process.getInputStream(), encoding), BATCH_CHARS);
    this.read = CompletableFuture.supplyAsync(this::readSome, pumps);
  }

  @Override
  public boolean hasNext() {
    while (!lines.hasNext() && read != null) {
      task.checkNotKilled();
      CompletableFuture<List<String>> reading = read;
      if (write != null && write.isDone()) {
        write = write.join() ? startWrite() : null;
      } else if (!reading.isDone()) {
        await(write == null ? reading : CompletableFuture.anyOf(reading, write));
      }
      if (reading.isDone()) {
        lines = reading.join().iterator();
        read = lines.hasNext() ? CompletableFuture.supplyAsync(this::readSome, pumps) : finish();
      }
    }
    return lines.hasNext();
  }

  @Override
  public String next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return lines.next();
  }

  private static void await(CompletableFuture<?> progress) {
    try {
      progress.get(KILL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      // The caller looks for a kill and waits again.
    } catch (InterruptedException | ExecutionException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private CompletableFuture<Boolean> startWrite() {
    StringBuilder text = new StringBuilder();
    while (text.length() < BATCH_CHARS && records.hasNext()) {
      text.append(records.next()).append('\n');
    }
    boolean more = records.hasNext();
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            input.append(text).flush();
            if (!more) {
              input.close();
            }
            return more;
          } catch (IOException e) {
            return false; // The command has stopped reading, as head does. Its exit status decides.
          }
        },
        pumps);
  }

  private List<String> readSome() {
    try {
      List<String> batch = new ArrayList<>();
      int chars = 0;
      for (String line = output.readLine();
          line != null;
          line = chars < BATCH_CHARS && output.ready() ? output.readLine() : null) {
        batch.add(line);
        chars += line.length() + 1;
      }
      if (batch.isEmpty()) {
        process.waitFor();
      }
      return batch;
    } catch (IOException | InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private @Nullable CompletableFuture<List<String>> finish() {
    int status = process.exitValue();
    close();
    if (status != 0) {
      throw new IllegalStateException(
          "Subprocess exited with status "
              + status
              + ": "
              + String.join(" ", command)
              + ". Its standard error is in the executor's log.");
    }
    return null;
  }

  @Override
  public void close() {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.toHandle().destroyForcibly();
    }
    pumps.shutdown();
  }
}
