package io.spindle.api;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import scala.Tuple2;
import scala.Tuple3;

/**
 * What the checkpoint under {@code released/} holds. Its files name these classes and their fields.
 */
final class ReleasedRecords {
  private ReleasedRecords() {}

  record Reading(String sensor, double value, DayOfWeek day) implements Serializable {}

  record Route(List<Reading> readings, Map<String, Long> totals) implements Serializable {}

  static List<Object> all() {
    Reading reading = new Reading("roof", -3.5, DayOfWeek.FRIDAY);
    return Arrays.asList(
        null,
        true,
        (byte) -1,
        (short) 300,
        'é',
        0,
        -70_000,
        1L << 40,
        1.5f,
        -0.0,
        "",
        "plain",
        "naïve ".repeat(40),
        "中文",
        new byte[] {1, 2},
        new int[] {3, -4},
        new long[] {5},
        new double[] {0.25},
        new String[] {"a", null},
        DayOfWeek.MONDAY,
        new Tuple2<>(1, "one"),
        new Tuple3<>(2L, new Tuple2<>(null, 2.5), "three"),
        org.apache.spark.api.java.Optional.of(7),
        new BigDecimal("12.340"),
        BigInteger.TEN.pow(30),
        new UUID(1, 2),
        LocalDate.of(2024, 2, 29),
        Instant.ofEpochSecond(1_700_000_000, 5),
        java.sql.Timestamp.from(Instant.ofEpochSecond(9, 123_456_789)),
        new ArrayList<>(List.of(1, "two")),
        List.of(3),
        new HashSet<>(Set.of(4, 5)),
        new TreeMap<>(Map.of("k", 6)),
        Locale.UK,
        new Text("writable"),
        reading,
        new Route(new ArrayList<>(List.of(reading, reading)), new HashMap<>(Map.of("roof", 2L))));
  }
}
