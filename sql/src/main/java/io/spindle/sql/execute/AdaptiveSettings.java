package io.spindle.sql.execute;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import java.util.Optional;

/** The settings that steer how joins and shuffles are planned. */
public final class AdaptiveSettings {
  public static final Setting<Optional<Long>> BROADCAST_THRESHOLD =
      Setting.text("spark.sql.autoBroadcastJoinThreshold")
          .doc(
              "The largest side of a join that is broadcast without a hint; -1 for none. Unless set, a side is broadcast if it fits in executors' memory and that moves less data than a shuffle.")
          .map(text -> text.startsWith("-") ? -1 : Bytes.parse(text, Bytes.ONE).count())
          .optional();

  public static final Setting<Bytes> ADVISORY_PARTITION_SIZE =
      Setting.bytes("spark.sql.adaptive.advisoryPartitionSizeInBytes", Bytes.ONE)
          .doc(
              "How much shuffled data one task should read, as its size in memory. Less is used if that keeps task slots busy or avoids spills.")
          .check(size -> size.count() > 0, "it must be positive")
          .defaultValue("64m");

  public static final Setting<Boolean> COALESCE_PARTITIONS =
      Setting.flag("spark.sql.adaptive.coalescePartitions.enabled")
          .doc("Whether one task reads several small shuffle partitions.")
          .defaultValue("true");

  public static final Setting<Boolean> SPLIT_SKEW =
      Setting.flag("spark.sql.adaptive.skewJoin.enabled")
          .doc("Whether a join's partition that is far larger than the rest is shared among tasks.")
          .defaultValue("true");

  public static final Setting<Boolean> ADAPTIVE =
      Setting.flag("spark.sql.adaptive.enabled")
          .doc(
              "False gives each shuffle partition exactly one task. Join strategies are still chosen from measured sizes.")
          .defaultValue("true");

  private AdaptiveSettings() {}
}
