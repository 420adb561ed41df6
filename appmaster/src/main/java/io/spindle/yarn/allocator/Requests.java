package io.spindle.yarn.allocator;

import io.spindle.yarn.launch.Topology;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The requests that are open with YARN, and the hosts that they prefer or avoid. */
final class Requests {
  private final Containers yarn;
  private final Map<String, String> rackByHost;
  private final List<Containers.Request> open = new ArrayList<>();
  private Set<String> blacklist = Set.of();
  private long id;

  Requests(Containers yarn, Topology topology) {
    this.yarn = yarn;
    this.rackByHost = new HashMap<>(topology.rackByHost());
  }

  int count() {
    return open.size();
  }

  void hostSeen(String host, String rack) {
    rackByHost.put(host, rack);
  }

  /** Whether a grant answers an open request, which is then closed. */
  boolean claim(long requestId) {
    if (open.isEmpty() || requestId != id) {
      return false;
    }
    yarn.withdraw(open.remove(open.size() - 1));
    return true;
  }

  /** Withdraws every request. Grants that are already on their way will not be claimed. */
  void withdrawAll() {
    open.forEach(yarn::withdraw);
    open.clear();
    id++;
  }

  /**
   * Has exactly {@code count} requests open.
   *
   * @param executorHosts the host of each executor that is already there
   */
  void keep(
      int count, ExecutorSpec spec, Map<String, Integer> tasksByHost, List<String> executorHosts) {
    List<Containers.Request> next = new ArrayList<>();
    for (List<String> hosts : place(count, spec, tasksByHost, executorHosts)) {
      Set<String> racks = hosts.stream().map(rackByHost::get).collect(Collectors.toSet());
      next.add(new Containers.Request(id, spec, hosts, racks));
    }
    Map<Containers.Request, Integer> change = new LinkedHashMap<>();
    open.forEach(request -> change.merge(request, -1, Integer::sum));
    next.forEach(request -> change.merge(request, 1, Integer::sum));
    change.forEach(
        (request, by) -> {
          Consumer<Containers.Request> step = by < 0 ? yarn::withdraw : yarn::request;
          Collections.nCopies(Math.abs(by), request).forEach(step);
        });
    open.clear();
    open.addAll(next);
  }

  /**
   * A host is due its tasks' share of all executors, but no more than they could fill. What each
   * lacks is dealt out over the requests in turn.
   */
  private List<List<String>> place(
      int count, ExecutorSpec spec, Map<String, Integer> tasksByHost, List<String> executorHosts) {
    if (count == 0) {
      return List.of();
    }
    Map<String, Integer> usable = new TreeMap<>(tasksByHost);
    usable.keySet().removeIf(host -> !rackByHost.containsKey(host) || blacklist.contains(host));
    double allTasks = usable.values().stream().mapToDouble(tasks -> tasks).sum();
    Map<String, Integer> present = new HashMap<>();
    executorHosts.forEach(host -> present.merge(host, 1, Integer::sum));

    List<List<String>> places = Stream.<List<String>>generate(ArrayList::new).limit(count).toList();
    int next = 0;
    for (Map.Entry<String, Integer> host : usable.entrySet()) {
      double tasks = host.getValue();
      double due =
          Math.min(
              tasks * (count + executorHosts.size()) / allTasks, tasks / spec.jvm().size().cores());
      int lacking = Math.min(count, (int) Math.ceil(due) - present.getOrDefault(host.getKey(), 0));
      for (int i = 0; i < lacking; i++) {
        places.get(next++ % count).add(host.getKey());
      }
    }
    return places;
  }

  /** YARN would let an application shut itself out of the cluster, so half of it stays open. */
  void avoid(Set<String> hosts) {
    Set<String> next =
        hosts.stream()
            .filter(rackByHost::containsKey)
            .sorted()
            .limit(rackByHost.size() / 2)
            .collect(Collectors.toCollection(TreeSet::new));
    if (!next.equals(blacklist)) {
      yarn.blacklist(
          next.stream().filter(host -> !blacklist.contains(host)).toList(),
          blacklist.stream().filter(host -> !next.contains(host)).toList());
      blacklist = next;
    }
  }
}
