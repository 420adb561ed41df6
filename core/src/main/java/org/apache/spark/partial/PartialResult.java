package org.apache.spark.partial;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import scala.Function1;
import scala.runtime.BoxedUnit;

/** What an approximate action knew when its time ran out, and the exact answer still to come. */
public class PartialResult<R> {
  private final R initial;
  private final boolean isFinal;
  private final CompletableFuture<R> exact;

  public PartialResult(R initial, boolean isFinal) {
    this(
        initial,
        isFinal,
        isFinal ? CompletableFuture.completedFuture(initial) : new CompletableFuture<>());
  }

  /** Not Spark's. */
  public PartialResult(R initial, boolean isFinal, CompletableFuture<R> exact) {
    this.initial = initial;
    this.isFinal = isFinal;
    this.exact = exact;
  }

  public R initialValue() {
    return initial;
  }

  public boolean isInitialValueFinal() {
    return isFinal;
  }

  /** Waits for the job, and throws its failure. */
  public R getFinalValue() {
    try {
      return exact.get();
    } catch (ExecutionException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public PartialResult<R> onComplete(Function1<R, BoxedUnit> handler) {
    exact.thenAccept(handler::apply);
    return this;
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public void onFail(Function1<Exception, BoxedUnit> handler) {
    exact.whenComplete(
        (value, failure) -> {
          if ((failure instanceof CompletionException ? failure.getCause() : failure)
              instanceof Exception cause) {
            handler.apply(cause);
          }
        });
  }

  public <T> PartialResult<T> map(Function1<R, T> f) {
    return new PartialResult<>(f.apply(initial), isFinal, exact.thenApply(f::apply));
  }

  @Override
  public String toString() {
    return exact.isDone() && !exact.isCompletedExceptionally()
        ? "(final: " + exact.join() + ")"
        : "(partial: " + initial + ")";
  }
}
