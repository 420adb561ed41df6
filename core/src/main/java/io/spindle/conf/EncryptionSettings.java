package io.spindle.conf;

/** Spark's switches for encryption, which Spindle lacks. Ignoring one would expose a job's data. */
public final class EncryptionSettings {
  static final Setting<Boolean> IO = refused("spark.io.encryption.enabled");
  static final Setting<Boolean> NETWORK = refused("spark.network.crypto.enabled");
  static final Setting<Boolean> SASL = refused("spark.authenticate.enableSaslEncryption");
  static final Setting<Boolean> TLS = refused("spark.ssl.rpc.enabled");

  private EncryptionSettings() {}

  private static Setting<Boolean> refused(String key) {
    return Setting.flag(key)
        .doc("Not supported: true is refused.")
        .check(
            on -> !on,
            "Spindle authenticates its connections, but encrypts neither them nor its local files")
        .defaultValue("false");
  }
}
