package com.example;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import org.apache.spark.serializer.KryoRegistrator;

/** A class of a user's program. */
public record Point(int x) implements Serializable {
  /** Registers a serializer whose use shows. */
  public static final class Negating implements KryoRegistrator {
    @Override
    public void registerClasses(Kryo kryo) {
      kryo.register(
          Point.class,
          new Serializer<Point>() {
            @Override
            public void write(Kryo kryo, Output output, Point point) {
              output.writeInt(-point.x());
            }

            @Override
            public Point read(Kryo kryo, Input input, Class<? extends Point> type) {
              return new Point(input.readInt());
            }
          });
    }
  }
}
