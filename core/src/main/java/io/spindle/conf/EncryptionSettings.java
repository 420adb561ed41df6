package io.spindle.conf;

/** Spark's switch for encrypting local files. Ignoring it would expose a job's data. */
public final class EncryptionSettings {
  static final Setting<Boolean> IO =
      Setting.flag("spark.io.encryption.enabled")
          .doc("Not supported: true is refused.")
          .check(
              on -> !on, "Spindle does not encrypt local files; encrypt the nodes' disks instead")
          .defaultValue("false");

  private EncryptionSettings() {}
}
