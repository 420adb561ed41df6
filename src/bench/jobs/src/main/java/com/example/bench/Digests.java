package com.example.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import scala.Tuple2;

/** Boils a result down to a few numbers, reading every record of it. */
final class Digests {
  private static final long MULTIPLIER = 1_000_003;

  private Digests() {}

  /** The count and a hash of the records, in any order. */
  static <T> String of(JavaRDDLike<T, ?> records) {
    long[] digest =
        records.aggregate(
            new long[2],
            (sum, record) -> {
              long hash = hash(record) * 0x9E3779B97F4A7C15L;
              sum[0]++;
              sum[1] += hash ^ (hash >>> 29);
              return sum;
            },
            (first, second) -> new long[] {first[0] + second[0], first[1] + second[1]});
    return digest[0] + ":" + Long.toHexString(digest[1]);
  }

  /** The same for rows, computed by the engine. */
  static String of(Dataset<Row> rows) {
    String[] names =
        IntStream.range(0, rows.columns().length).mapToObj(i -> "c" + i).toArray(String[]::new);
    return rows.toDF(names)
        .selectExpr("count(*)", "sum(xxhash64(" + String.join(", ", names) + ") % 1000000007)")
        .first()
        .mkString(":");
  }

  /** Like {@link #of}, with a hash of the order of the keys, wherever the partitions were cut. */
  static <K, V> String inKeyOrder(JavaPairRDD<K, V> pairs) {
    List<long[]> parts =
        pairs
            .mapPartitions(
                records -> {
                  long keys = 0;
                  long power = 1;
                  long all = 0;
                  while (records.hasNext()) {
                    Tuple2<K, V> pair = records.next();
                    long key = hash(pair._1());
                    keys = keys * MULTIPLIER + key;
                    power *= MULTIPLIER;
                    all += key * hash(pair._2());
                  }
                  return List.of(new long[] {keys, power, all}).iterator();
                })
            .collect();
    long keys = 0;
    long all = 0;
    for (long[] part : parts) {
      keys = keys * part[1] + part[0];
      all += part[2];
    }
    return Long.toHexString(keys) + ":" + Long.toHexString(all);
  }

  private static long hash(Object value) {
    if (value instanceof Tuple2<?, ?> pair) {
      return MULTIPLIER * hash(pair._1()) + hash(pair._2());
    } else if (value instanceof String
        || value instanceof Number
        || !(value instanceof Iterable<?> group)) {
      return value.hashCode();
    } else {
      long sum = 0;
      for (Object member : group) {
        sum += hash(member);
      }
      return sum;
    }
  }

  /** Few enough digits that the order of summation does not show. */
  static String rounded(double value) {
    return String.format(Locale.ROOT, "%.6g", value);
  }
}
