package io.spindle.storage;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** Asks a file system many things at once, since each answer mostly waits for the network. */
public final class Parallel {
  private static final int THREADS = 16;

  /** Starting threads costs more than this many answers. */
  private static final int FEW = 8;

  private Parallel() {}

  /** If it throws, none of the calls is still running. */
  public static <T> void forEach(List<T> items, java.util.function.Consumer<T> call) {
    List<T> unused =
        map(
            items,
            item -> {
              call.accept(item);
              return item;
            });
  }

  /** The results in order. If it throws, none of the calls is still running. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> call) {
    List<R> results = new ArrayList<>();
    if (items.size() <= FEW) {
      items.forEach(item -> results.add(call.apply(item)));
      return results;
    }
    AtomicBoolean failed = new AtomicBoolean();
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(THREADS, items.size()));
    try {
      List<CompletableFuture<List<R>>> calls = new ArrayList<>();
      for (T item : items) {
        calls.add(
            CompletableFuture.supplyAsync(
                    () -> failed.get() ? List.<R>of() : List.of(call.apply(item)), pool)
                .whenComplete((result, failure) -> failed.compareAndSet(false, failure != null)));
      }
      CompletableFuture.allOf(calls.toArray(CompletableFuture<?>[]::new)).join();
      calls.forEach(each -> results.addAll(each.join()));
      return results;
    } catch (java.util.concurrent.CompletionException e) {
      throw Unchecked.rethrow(requireNonNull(e.getCause()));
    } finally {
      pool.shutdown();
    }
  }
}
