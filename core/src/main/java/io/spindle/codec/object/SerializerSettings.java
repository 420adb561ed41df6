package io.spindle.codec.object;

import io.spindle.conf.Setting;
import java.util.List;

/** Spark's settings for serializing records. */
public final class SerializerSettings {
  private static final String JAVA = "org.apache.spark.serializer.JavaSerializer";
  private static final String KRYO = "org.apache.spark.serializer.KryoSerializer";

  static final Setting<Boolean> USES_KRYO =
      Setting.text("spark.serializer")
          .doc(
              "With Spark's KryoSerializer records need not be Serializable. The speed is the same with either.")
          .check(
              name -> name.equals(JAVA) || name.equals(KRYO),
              "only " + JAVA + " and " + KRYO + " are supported")
          .map(KRYO::equals)
          .defaultValue(JAVA);

  static final Setting<List<String>> CLASSES =
      Setting.list("spark.kryo.classesToRegister")
          .doc("Classes that count as registered for spark.kryo.registrationRequired.")
          .defaultValue("");

  static final Setting<List<String>> REGISTRATORS =
      Setting.list("spark.kryo.registrator")
          .doc("KryoRegistrators, which may register classes and serializers of their own.")
          .defaultValue("");

  static final Setting<Boolean> REGISTRATION_REQUIRED =
      Setting.flag("spark.kryo.registrationRequired")
          .doc(
              "Whether a record of one of the program's own classes is refused unless the class is registered.")
          .defaultValue("false");

  private SerializerSettings() {}
}
