package com.example.jobs;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.serializer.KryoRegistrator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** What travels from the driver to executors, and between them. */
public final class Shipping {
  /** Says whether its registered serializer has carried it. */
  record Parcel(int number, boolean stamped) {}

  /** For spark.kryo.registrator. */
  public static final class Registrator implements KryoRegistrator {
    @Override
    public void registerClasses(Kryo kryo) {
      kryo.register(
          Parcel.class,
          new Serializer<Parcel>() {
            @Override
            public void write(Kryo unused, Output out, Parcel parcel) {
              out.writeInt(parcel.number());
            }

            @Override
            public Parcel read(Kryo unused, Input in, Class<Parcel> type) {
              return new Parcel(in.readInt(), true);
            }
          });
    }
  }

  private final JavaSparkContext context;
  private final Markers markers;
  private @Nullable Broadcast<byte[]> broadcast;

  Shipping(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
  }

  int broadcast(String bytes) {
    byte[] value = new byte[Integer.parseInt(bytes)];
    new SplittableRandom(1).nextBytes(value);
    broadcast = context.broadcast(value);
    return Arrays.hashCode(value);
  }

  /** Has each task in that process read the broadcast. Returns its hashes, and the copies seen. */
  String readBroadcastIn(String pid) {
    Broadcast<byte[]> shared = requireNonNull(broadcast);
    List<Tuple2<Integer, Integer>> seen =
        Numbers.onTwoExecutors(context, markers, "read" + pid)
            .mapPartitions(
                rows ->
                    (ProcessHandle.current().pid() == Long.parseLong(pid)
                            ? List.of(
                                new Tuple2<>(
                                    Arrays.hashCode(shared.value()),
                                    System.identityHashCode(shared.value())))
                            : List.<Tuple2<Integer, Integer>>of())
                        .iterator())
            .collect();
    return seen.stream().map(Tuple2::_1).distinct().toList()
        + " in "
        + seen.stream().distinct().count()
        + " copy";
  }

  /** Returns what tasks find in the file, and as the name of the jar's class {@code Added}. */
  String add(String file, String jar) {
    context.addFile(file);
    context.addJar(jar);
    String name = Path.of(file).getFileName().toString();
    return Numbers.onTwoExecutors(context, markers, "added")
        .mapPartitions(
            rows ->
                List.of(
                        Files.readString(Path.of(SparkFiles.get(name)))
                            + " "
                            + Thread.currentThread()
                                .getContextClassLoader()
                                .loadClass("Added")
                                .getName())
                    .iterator())
        .distinct()
        .collect()
        .toString();
  }

  String shuffleParcels() {
    return Numbers.account(
        Numbers.onTwoExecutors(context, markers, "parcels")
            .mapToPair(number -> new Tuple2<>(number % 100, new Parcel(number, false)))
            .partitionBy(new HashPartitioner(3))
            .values()
            .filter(Parcel::stamped)
            .map(Parcel::number)
            .collect());
  }
}
