package io.spindle.simulation;

import java.io.Serializable;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * What went into some data.
 *
 * @param versions the checksum of each map output behind it, however far back
 * @param mixed the map outputs of which it saw two versions
 */
record Contents(Map<Contents.Output, Long> versions, Set<Contents.Output> mixed)
    implements Serializable {
  static final Contents NONE = new Contents(Map.of(), Set.of());

  record Output(int shuffleId, int mapIndex) implements Serializable {}

  static Contents merge(Collection<Contents> parts) {
    if (parts.size() == 1) {
      return parts.iterator().next();
    }
    Map<Output, Long> versions = new HashMap<>();
    Set<Output> mixed = new HashSet<>();
    for (Contents part : parts) {
      mixed.addAll(part.mixed);
      part.versions.forEach(
          (output, version) -> {
            Long other = versions.put(output, version);
            if (other != null && !other.equals(version)) {
              mixed.add(output);
            }
          });
    }
    return new Contents(versions, mixed);
  }

  Contents with(Output output, long version) {
    return merge(List.of(this, new Contents(Map.of(output, version), Set.of())));
  }

  long checksum() {
    long sum = mixed.size();
    for (Map.Entry<Output, Long> entry : versions.entrySet()) {
      sum += new SplittableRandom(entry.getValue() + entry.getKey().hashCode()).nextLong();
    }
    return sum;
  }
}
