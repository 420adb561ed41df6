package io.spindle.simulation;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Describes a cluster. Machine {@code i} is the host "h{@code i}"; each two share a rack. */
final class ClusterShape {
  final Map<String, String> settings = new HashMap<>();
  int machines = 2;
  int executors = 2;
  int cores = 1;
  boolean durable = true;
  boolean unreliable;
  long noticeMillis;
  Function<SimulatedCluster, ResourceManager> manager = InstantManager::new;

  ClusterShape machines(int count) {
    machines = count;
    return this;
  }

  ClusterShape executors(int count) {
    executors = count;
    return this;
  }

  ClusterShape cores(int count) {
    cores = count;
    return this;
  }

  /** Whether the shuffle service keeps an executor's files readable after it. */
  ClusterShape durable(boolean value) {
    durable = value;
    return this;
  }

  /** Messages come late or twice, tasks take uneven times, and some ignore being killed. */
  ClusterShape unreliable() {
    unreliable = true;
    return this;
  }

  /** How long the cluster takes to report that an executor or node has gone. */
  ClusterShape noticesAfter(long millis) {
    noticeMillis = millis;
    return this;
  }

  ClusterShape managedBy(Function<SimulatedCluster, ResourceManager> value) {
    manager = value;
    return this;
  }

  ClusterShape set(String key, Object value) {
    settings.put(key, value.toString());
    return this;
  }

  /** Returns once the first executors have had time to start. */
  SimulatedCluster start(long seed) {
    SimulatedCluster cluster = new SimulatedCluster(this, seed);
    cluster.runFor(InstantManager.START_MILLIS + 1);
    return cluster;
  }

  SimulatedCluster start() {
    return start(0);
  }
}
