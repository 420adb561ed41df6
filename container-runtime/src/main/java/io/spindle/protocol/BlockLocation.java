package io.spindle.protocol;

/**
 * Where an executor's block files can be read.
 *
 * @param node names the set of local disks; executors with the same one read each other's files
 * @param host with {@code port}, the block server that serves the files to other nodes
 * @param directory the executor's own directory under each local disk
 * @param durable whether the server is the NodeManager's, so that the files outlive the executor
 */
public record BlockLocation(
    String node, String host, int port, String directory, boolean durable) {}
