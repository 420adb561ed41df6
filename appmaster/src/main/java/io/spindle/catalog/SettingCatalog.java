package io.spindle.catalog;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Every declared setting. A class that declares some in static fields is listed here. */
public final class SettingCatalog {
  /** By name, since some are private to their packages. */
  public static final List<String> HOLDERS =
      List.of(
          "io.spindle.application.FilesDirectory",
          "io.spindle.block.BlockTransfer",
          "io.spindle.cluster.DriverAddress",
          "io.spindle.codec.object.SerializerSettings",
          "io.spindle.conf.ApplicationSettings",
          "io.spindle.conf.EncryptionSettings",
          "io.spindle.container.NetworkSettings",
          "io.spindle.exchange.MapOutputWriter",
          "io.spindle.hadoop.input.HadoopNode",
          "io.spindle.hadoop.input.WholeFileInput$Streams",
          "io.spindle.hadoop.output.OutputJob",
          "io.spindle.local.LocalExecutor",
          "io.spindle.memory.MemorySettings",
          "io.spindle.memory.OffHeapSettings",
          "io.spindle.operator.action.Actions",
          "io.spindle.scheduler.AllocationSettings",
          "io.spindle.scheduler.stage.StageScheduler",
          "io.spindle.scheduler.task.ExclusionSettings",
          "io.spindle.scheduler.task.Pools",
          "io.spindle.scheduler.task.Speculation",
          "io.spindle.scheduler.task.TaskSettings",
          "io.spindle.spill.FrameWriter",
          "io.spindle.status.ListenerBus",
          "io.spindle.task.ResultSettings",
          "io.spindle.yarn.allocator.AllocatorSettings",
          "io.spindle.yarn.launch.ProcessSettings",
          "io.spindle.yarn.launch.ResourceSettings",
          "io.spindle.yarn.launch.YarnConfigurations",
          "io.spindle.yarn.launch.YarnSettings");

  private SettingCatalog() {}

  public static List<Setting<?>> all() {
    List<Setting<?>> all = new ArrayList<>();
    for (String holder : HOLDERS) {
      for (Field field : fieldsOf(holder)) {
        if (field.getType() == Setting.class && Modifier.isStatic(field.getModifiers())) {
          all.add(valueOf(field));
        }
      }
    }
    return all;
  }

  /** Refuses the first malformed value now, and not when some executor first reads it. */
  public static void check(Settings settings) {
    all().stream().filter(settings::isSet).forEach(settings::get);
  }

  private static Field[] fieldsOf(String holder) {
    try {
      return Class.forName(holder).getDeclaredFields();
    } catch (ClassNotFoundException e) {
      throw new LinkageError("The catalog lists " + holder + ", which is gone", e);
    }
  }

  private static Setting<?> valueOf(Field field) {
    try {
      field.setAccessible(true);
      return (Setting<?>) requireNonNull(field.get(null));
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
