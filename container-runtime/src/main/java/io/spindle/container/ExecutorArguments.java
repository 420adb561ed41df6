package io.spindle.container;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The command line of {@link ExecutorMain}.
 *
 * @param shuffleService whether the launch registered the application with the node's service
 */
public record ExecutorArguments(
    String applicationId,
    String executorId,
    int cores,
    String driverHost,
    int driverPort,
    Duration timeout,
    boolean shuffleService,
    boolean tls,
    List<String> classPath) {

  public List<String> toWords() {
    return Stream.concat(
            Stream.of(
                applicationId,
                executorId,
                cores,
                driverHost,
                driverPort,
                timeout,
                shuffleService,
                tls),
            classPath.stream())
        .map(Object::toString)
        .toList();
  }

  static ExecutorArguments parse(List<String> words) {
    return new ExecutorArguments(
        words.get(0),
        words.get(1),
        Integer.parseInt(words.get(2)),
        words.get(3),
        Integer.parseInt(words.get(4)),
        Duration.parse(words.get(5)),
        Boolean.parseBoolean(words.get(6)),
        Boolean.parseBoolean(words.get(7)),
        words.subList(8, words.size()));
  }
}
