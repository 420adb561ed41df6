#!/usr/bin/env bash
# Starts a ResourceManager and two NodeManagers in the working directory, and runs its arguments as
# a command against them. Both nodes have MapReduce's shuffle handler and Spindle's: "isolated" gives
# Spindle's a class loader of its own, and "plain" has the jar on its class path.
#
# MapReduce's handler listens on every interface, so this is run in a network namespace that has only
# loopback, and in a process namespace whose end also ends the daemons.
set -euo pipefail
ip link set lo up

# Takes a directory and key=value pairs.
configure() {
  mkdir -p "$1"
  {
    echo '<configuration>'
    for pair in yarn.resourcemanager.hostname=127.0.0.1 "hadoop.tmp.dir=$PWD/$1/tmp" \
      yarn.resourcemanager.connect.retry-interval.ms=200 ipc.client.connect.retry.interval=200 "${@:2}"; do
      echo "<property><name>${pair%%=*}</name><value>${pair#*=}</value></property>"
    done
    echo '</configuration>'
  } | tee "$1/core-site.xml" "$1/mapred-site.xml" "$1/capacity-scheduler.xml" >"$1/yarn-site.xml"
}

# Takes a directory, a class and more of the class path.
start() {
  JAVA_HOME=$DAEMONS_JAVA_HOME JDK_JAVA_OPTIONS=--add-opens=java.base/java.lang=ALL-UNNAMED \
    CLASSPATH=$PWD/$1:$DAEMONS_CLASS_PATH${3:-} env -C "$1" "$DAEMONS_JAVA_HOME/bin/java" \
    -Xmx400m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "-Djava.io.tmpdir=$PWD/$1" \
    "org.apache.hadoop.yarn.server.$2" >"$1/output" 2>&1 &
}

service=yarn.nodemanager.aux-services.spindle_shuffle
configure_node() {
  configure "$1" "yarn.nodemanager.hostname=$2" "yarn.nodemanager.log-dirs=$PWD/$1/logs" \
    mapreduce.shuffle.port=0 yarn.nodemanager.resource.memory-mb=2560 \
    yarn.nodemanager.vmem-check-enabled=false yarn.nodemanager.disk-health-checker.enable=false \
    yarn.nodemanager.aux-services=mapreduce_shuffle,spindle_shuffle \
    "$service.class=io.spindle.shuffle.yarn.SpindleShuffleService" "${@:3}"
}

configure manager yarn.scheduler.minimum-allocation-mb=1 \
  yarn.resourcemanager.nodemanagers.heartbeat-interval-ms=100 \
  yarn.scheduler.capacity.root.queues=default yarn.scheduler.capacity.root.default.capacity=100
configure_node isolated 127.0.0.2 "$service.classpath=$SHUFFLE_JAR"
configure_node plain 127.0.0.3
start manager resourcemanager.ResourceManager
start isolated nodemanager.NodeManager
start plain nodemanager.NodeManager ":$SHUFFLE_JAR"

HADOOP_CONF_DIR=$PWD/manager "$@"
