package io.spindle.backend;

/** Starts the backend for one kind of master URL. */
public interface BackendProvider {
  boolean accepts(String master);

  /** Returns once jobs can be submitted; executors may still be on their way. */
  Backend start(String master, BackendContext context);
}
