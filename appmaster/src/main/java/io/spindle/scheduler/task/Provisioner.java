package io.spindle.scheduler.task;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the scheduler asks of the cluster. It is called on the scheduler's thread and must not wait.
 */
public interface Provisioner {
  /** For executors that are simply there. */
  Provisioner FIXED =
      new Provisioner() {
        @Override
        public int initialExecutors() {
          return 1;
        }

        @Override
        public int slotsPerExecutor() {
          return 1;
        }

        @Override
        public void want(Demand demand) {}

        @Override
        public void release(String executorId) {}

        @Override
        public Optional<String> rackOf(String host) {
          return Optional.empty();
        }
      };

  /**
   * @param executors how many to have in all
   * @param tasksByHost how many waiting or running tasks have data on each host
   * @param excludedHosts where no more executors should start
   */
  record Demand(int executors, Map<String, Integer> tasksByHost, Set<String> excludedHosts) {}

  int initialExecutors();

  int slotsPerExecutor();

  /** Replaces the last demand. A lower number withdraws requests but stops no executor. */
  void want(Demand demand);

  /** Stops an executor that the scheduler has already forgotten. It is no failure. */
  void release(String executorId);

  /** Empty if the cluster has no racks. */
  Optional<String> rackOf(String host);
}
