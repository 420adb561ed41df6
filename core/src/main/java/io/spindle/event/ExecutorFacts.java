package io.spindle.event;

/**
 * What an executor says of itself, for people.
 *
 * @param managedBytes of the heap, which execution and storage share up to their own limits
 * @param container empty in local mode, like {@code logs}, the address of its logs
 */
public record ExecutorFacts(
    long heapBytes,
    long managedBytes,
    long executionBytes,
    long storageBytes,
    String container,
    String logs) {
  public static final ExecutorFacts UNKNOWN = new ExecutorFacts(0, 0, 0, 0, "", "");
}
