package com.example.bench;

/** One timed program. */
@FunctionalInterface
interface Workload {
  /** Returns a digest of the result that does not depend on the engine. */
  Object run(Data data) throws Exception;
}
