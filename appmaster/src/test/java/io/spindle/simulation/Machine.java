package io.spindle.simulation;

import java.util.LinkedHashMap;
import java.util.Map;

/** A node of the cluster, and the files on its disks. */
final class Machine {
  final String host;
  final String rack;
  final Map<String, Contents> files = new LinkedHashMap<>();
  boolean alive = true;
  boolean diskFails;
  int slowdown = 1;

  Machine(String host, String rack) {
    this.host = host;
    this.rack = rack;
  }
}
