package org.apache.spark.serializer;

import com.esotericsoftware.kryo.Kryo;

/** Named by {@code spark.kryo.registrator}, and called for every Kryo instance. */
public interface KryoRegistrator {
  void registerClasses(Kryo kryo);
}
