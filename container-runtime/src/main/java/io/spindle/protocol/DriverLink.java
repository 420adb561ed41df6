package io.spindle.protocol;

import io.spindle.error.Unchecked;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** An executor's line to the driver. Thread-safe. */
public final class DriverLink {
  private final Consumer<ToDriver> transport;
  private final AtomicLong nextQuestion = new AtomicLong();
  private final Map<Long, CompletableFuture<Answer>> open = new ConcurrentHashMap<>();
  private volatile boolean closed;

  public DriverLink(Consumer<ToDriver> transport) {
    this.transport = transport;
  }

  public void tell(ToDriver message) {
    transport.accept(message);
  }

  /** Waits for the answer. There is no timeout, since a silent driver ends the executor. */
  public Answer ask(Question question) {
    long id = nextQuestion.getAndIncrement();
    CompletableFuture<Answer> reply = new CompletableFuture<>();
    open.put(id, reply);
    if (closed) {
      close();
    }
    try {
      tell(new ToDriver.Ask(id, question));
      Answer answer = reply.get();
      if (answer instanceof Answer.Refused refused) {
        throw new IllegalStateException(refused.reason());
      }
      return answer;
    } catch (InterruptedException | ExecutionException e) {
      throw Unchecked.rethrow(e);
    } finally {
      open.remove(id);
    }
  }

  public void deliver(ToExecutor.Reply reply) {
    CompletableFuture<Answer> waiting = open.get(reply.questionId());
    if (waiting != null) {
      waiting.complete(reply.answer());
    }
  }

  /** Fails every question, open or future. */
  public void close() {
    closed = true;
    open.values().forEach(reply -> reply.complete(new Answer.Refused("The executor is stopping.")));
  }
}
