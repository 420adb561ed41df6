package io.spindle.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple5;

class RecordCodecTest {
  private final ClassRegistry classes = new ClassRegistry();

  private Codecs codecs(Map<String, String> settings) {
    return new Codecs(new Settings(settings), getClass().getClassLoader(), classes);
  }

  /** Through two processes' codecs, and with the bytes moved in between. */
  private <T> T roundTrip(T value, Map<String, String> settings) {
    ByteWriter out = new ByteWriter(0);
    out.writeByte(99);
    codecs(settings).newCodec().write(value, out);
    byte[] moved = Arrays.copyOfRange(out.array(), 1, out.position());
    assertThat(Tags.end(moved, 0)).isEqualTo(moved.length);
    assertThat(Tags.isExact(moved, 0)).isEqualTo(Tags.isExact(value));
    return Unchecked.cast(codecs(settings).newCodec().read(new ByteReader(moved)));
  }

  private <T> T roundTrip(T value) {
    return roundTrip(value, Map.of());
  }

  @Test
  void randomValuesComeBackAsJavaSerializationReturnsThem() {
    for (int seed = 0; seed < 1500; seed++) {
      Object value = randomValue(new Random(seed), 3);
      Object expected =
          JavaSerialization.fromBytes(
              JavaSerialization.toBytes(value), getClass().getClassLoader());

      assertThat(describe(roundTrip(value))).as("seed %d", seed).isEqualTo(describe(expected));
      ByteArrayOutputStream stream = new ByteArrayOutputStream();
      codecs(Map.of()).writeStream(value, stream);
      assertThat(
              describe(codecs(Map.of()).readStream(new ByteArrayInputStream(stream.toByteArray()))))
          .as("seed %d", seed)
          .isEqualTo(describe(expected));
    }
  }

  /** Classes, contents and the order of iteration. */
  private static String describe(Object value) {
    if (value == null) {
      return "null";
    }
    Stream<?> parts;
    if (value.getClass().isArray()) {
      parts = IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
    } else if (value instanceof Collection<?> elements) {
      parts =
          Stream.concat(
              elements.stream(), Stream.of(value instanceof Tagged tagged ? tagged.tag : ""));
    } else if (value instanceof Map<?, ?> map) {
      parts = Stream.concat(map.keySet().stream(), map.values().stream());
    } else if (value instanceof scala.Product tuple) {
      parts = IntStream.range(0, tuple.productArity()).mapToObj(tuple::productElement);
    } else if (value instanceof Holder holder) {
      parts = Stream.of(holder.content, holder.scratch, holder.inherited);
    } else if (value instanceof Box box) {
      parts = Stream.of(box.content(), box.number());
    } else if (value instanceof org.apache.spark.api.java.Optional<?> optional) {
      parts = Stream.of(optional.isPresent(), optional.orNull());
    } else {
      return value.getClass().getName() + ":" + value;
    }
    return value.getClass().getName() + parts.map(RecordCodecTest::describe).toList();
  }

  @SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
  private static Object randomValue(Random random, int depth) {
    Supplier<Object> child = () -> randomValue(random, depth - 1);
    Supplier<List<Object>> children =
        () -> new ArrayList<>(Stream.generate(child).limit(random.nextInt(5)).toList());
    Supplier<Map<String, Object>> entries =
        () -> {
          Map<String, Object> map = new HashMap<>();
          children.get().forEach(value -> map.put(randomText(random), value));
          return map;
        };
    long number = random.nextLong() >> random.nextInt(64);
    List<Supplier<Object>> leaves =
        List.of(
            () -> null,
            () -> number,
            () -> (int) number,
            () -> (short) number,
            () -> (byte) number,
            () -> (char) number,
            random::nextBoolean,
            random::nextFloat,
            () -> Double.longBitsToDouble(number),
            () -> randomText(random),
            () -> random.ints(random.nextInt(5)).toArray(),
            () -> random.longs(3).toArray(),
            () -> random.doubles(2).toArray(),
            () -> randomText(random).getBytes(StandardCharsets.UTF_8),
            () -> randomText(random).toCharArray(),
            () -> new String[] {null, randomText(random)},
            () -> DayOfWeek.of(1 + random.nextInt(7)),
            () -> Mood.values()[random.nextInt(2)],
            () -> new UUID(number, -number),
            () -> BigDecimal.valueOf(number, random.nextInt(20) - 5),
            () -> BigInteger.valueOf(number).pow(3),
            () -> Timestamp.from(Instant.ofEpochSecond(number >> 32, 123_456_789)),
            () -> new Date(number >> 20),
            () -> new java.sql.Date(number >> 20),
            () -> LocalDate.ofEpochDay((short) number),
            () ->
                ZonedDateTime.ofInstant(
                    Instant.ofEpochSecond(number >> 32), ZoneId.of("Europe/Paris")),
            () -> Instant.parse("2024-10-27T01:30:00Z").atZone(ZoneId.of("Europe/Paris")),
            () -> ZoneId.of("Asia/Tokyo"),
            () -> Duration.ofNanos(number),
            () -> EnumSet.of(Mood.CALM),
            () -> new EnumMap<>(Map.of(Mood.WILD, number)),
            () -> BitSet.valueOf(new long[] {number}),
            () -> Locale.CANADA_FRENCH,
            () -> new AtomicLong(number),
            () -> int.class,
            () -> new Flat(random),
            () -> Singleton.INSTANCE,
            () -> new HashSet<>(random.ints(random.nextInt(30)).boxed().toList()),
            () -> new PriorityQueue<>(random.ints(9).boxed().toList()),
            Collections::emptyList,
            List::of,
            () -> List.of(number),
            () -> Map.of(number, 1),
            () -> Stream.of(number, null, 1).toList());
    List<Supplier<Object>> branches =
        List.of(
            () -> new Tuple2<>(child.get(), child.get()),
            () -> new Tuple3<>(child.get(), child.get(), child.get()),
            () -> new Tuple5<>(child.get(), 1, 2L, "", child.get()),
            children::get,
            () -> children.get().toArray(),
            () -> Arrays.asList(children.get().toArray()),
            () -> new LinkedList<>(children.get()),
            () -> new Group<>(children.get().toArray()),
            () -> Collections.unmodifiableList(children.get()),
            () -> Collections.singletonList(child.get()),
            () -> new Tagged(children.get(), "tag" + number),
            entries::get,
            () -> new LinkedHashMap<>(entries.get()),
            () -> new TreeMap<>(entries.get()).descendingMap(),
            () -> {
              Map<String, Object> sorted =
                  new TreeMap<>(
                      random.nextBoolean()
                          ? Comparator.reverseOrder()
                          : String.CASE_INSENSITIVE_ORDER);
              sorted.putAll(entries.get());
              return sorted;
            },
            () -> new Holder(child.get()),
            () -> new Box(child.get(), (int) number),
            () -> org.apache.spark.api.java.Optional.ofNullable(child.get()));
    List<Supplier<Object>> choices = depth == 0 || random.nextInt(4) == 0 ? leaves : branches;
    return choices.get(random.nextInt(choices.size())).get();
  }

  private static String randomText(Random random) {
    int bound =
        List.of(0x80, 0x100, 0x10000).get(random.nextInt(3)); // The last includes lone surrogates.
    char[] chars = new char[random.nextInt(random.nextInt(8) == 0 ? 300 : 20)];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) random.nextInt(bound);
    }
    return new String(chars);
  }

  @Test
  void copiesHaveOneFingerprintHoweverTheyWereMade() {
    for (int seed = 0; seed < 1500; seed++) {
      Object value = randomValue(new Random(seed), 3);

      assertThat(Fingerprints.of(roundTrip(value), Fingerprints.THOROUGH))
          .as("seed %d", seed)
          .isEqualTo(
              Fingerprints.of(
                  JavaSerialization.fromBytes(
                      JavaSerialization.toBytes(value), getClass().getClassLoader()),
                  Fingerprints.THOROUGH));
    }
  }

  @Test
  void cyclesAndSharedObjectsSurvive() {
    List<UnaryOperator<Object>> wrappers =
        List.of(
            self -> new ArrayList<>(List.of(self)),
            List::of,
            Collections::singletonList,
            self -> new Tagged(List.of(self), ""));
    for (UnaryOperator<Object> wrapper : wrappers) {
      Holder holder = new Holder(null);
      holder.content = wrapper.apply(holder);

      Holder fromHolder = roundTrip(holder);
      List<?> fromList = (List<?>) roundTrip(holder.content);

      assertThat(((List<?>) fromHolder.content).get(0) == fromHolder).isTrue();
      if (holder.content.getClass()
          != List.of(0).getClass()) { // Java serialization cannot close this one either.
        assertThat(((Holder) fromList.get(0)).content == fromList).isTrue();
      }
    }
    List<Object> many = new ArrayList<>(Stream.generate(() -> new int[1]).limit(40).toList());
    many.addAll(List.copyOf(many));
    List<Object> copy = roundTrip(many);
    assertThat(IntStream.range(0, 40)).allMatch(i -> copy.get(i) == copy.get(40 + i));
  }

  @Test
  void aMapInAccessOrderStaysSo() {
    Map<Integer, Integer> map = new LinkedHashMap<>(4, 0.75f, true);
    map.put(1, 1);
    map.put(2, 2);

    Map<Integer, Integer> copy = roundTrip(map);

    assertThat(copy.get(1)).isEqualTo(1);
    assertThat(copy.keySet()).containsExactly(2, 1);
  }

  @Test
  void writablesNeedNotBeSerializable() {
    assertThat(roundTrip(new Tuple2<>(new Text("é"), NullWritable.get())))
        .isEqualTo(new Tuple2<>(new Text("é"), NullWritable.get()));
    List<Object> mixed = new ArrayList<>(List.of(new Text("a"), Locale.UK));
    assertThat(roundTrip(mixed)).isEqualTo(mixed);
  }

  @Test
  void onlyKryoTakesClassesThatAreNotSerializable() {
    Base value = new Base();
    value.inherited = 5;

    assertThatThrownBy(() -> roundTrip(new ArrayList<>(List.of(value))))
        .isInstanceOf(NotSerializableException.class)
        .hasMessageContaining(Base.class.getName());
    assertThat(roundTrip(value, kryo()).inherited).isEqualTo(5);
    assertThatThrownBy(() -> roundTrip(new Holder(Thread.currentThread()), kryo()))
        .hasMessageContaining("java.lang.Thread");
  }

  @Test
  void requiredRegistrationConcernsOnlyTheProgramsClasses() {
    Map<String, String> strict =
        kryo(
            "spark.kryo.registrationRequired",
            "true",
            "spark.kryo.classesToRegister",
            "com.example.Point");
    com.example.Point point = new com.example.Point(3);

    assertThat(
            roundTrip(
                    new ArrayList<>(List.of(point, new TreeMap<>(), new Tuple2<>(1, new int[0][]))),
                    strict)
                .get(0))
        .isEqualTo(point);
    assertThatThrownBy(() -> roundTrip(point, kryo("spark.kryo.registrationRequired", "true")))
        .hasMessageContaining("Class is not registered: com.example.Point");
  }

  @Test
  void aRegistratorsSerializerIsUsed() {
    assertThat(
            roundTrip(
                    new com.example.Point(3),
                    kryo("spark.kryo.registrator", com.example.Point.Negating.class.getName()))
                .x())
        .isEqualTo(-3);
  }

  private static Map<String, String> kryo(String... more) {
    Map<String, String> settings =
        new HashMap<>(Map.of("spark.serializer", "org.apache.spark.serializer.KryoSerializer"));
    for (int i = 0; i < more.length; i += 2) {
      settings.put(more[i], more[i + 1]);
    }
    return settings;
  }

  private enum Mood {
    CALM,
    WILD {
      @Override
      public String toString() {
        return "wild";
      }
    }
  }

  static class Base {
    int inherited = 1;
  }

  private static final class Holder extends Base implements Serializable {
    Object content;
    transient String scratch = "set by the initialiser";

    Holder(Object content) {
      this.content = content;
      this.inherited = 2;
    }
  }

  private record Box(Object content, int number) implements Serializable {}

  private static final class Tagged extends ArrayList<Object> {
    final String tag;

    Tagged(List<Object> elements, String tag) {
      super(elements);
      this.tag = tag;
    }
  }

  private static final class Singleton implements Serializable {
    static final Singleton INSTANCE = new Singleton();

    private Object readResolve() {
      return INSTANCE;
    }

    @Override
    public String toString() {
      return "the one: " + (this == INSTANCE);
    }
  }

  private static final class Flat implements Serializable {
    final boolean flag;
    final char letter;
    final float small;
    final double large;
    final String text;
    final Mood mood;
    final double[] vector;
    transient int scratch = 7;

    Flat(Random random) {
      flag = random.nextBoolean();
      letter = (char) random.nextInt();
      small = -random.nextFloat();
      large = random.nextGaussian();
      text = flag ? null : randomText(random);
      mood = flag ? Mood.WILD : null;
      vector = random.doubles(2).toArray();
    }

    @Override
    public String toString() {
      return Arrays.deepToString(
          new Object[] {flag, letter, small, large, text, mood, vector, scratch});
    }
  }

  @Test
  void aProxyFindsItsInterfaceAmongTheApplicationsClasses() throws Exception {
    URL tests = getClass().getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader application =
        new URLClassLoader(new URL[] {tests}, ClassLoader.getPlatformClassLoader())) {
      Class<?> marker = application.loadClass(Marker.class.getName());
      InvocationHandler handler =
          (InvocationHandler)
              application.loadClass(Silent.class.getName()).getConstructor().newInstance();
      Object proxy = Proxy.newProxyInstance(application, new Class<?>[] {marker}, handler);
      RecordCodec codec = new Codecs(new Settings(Map.of()), application, classes).newCodec();

      assertThat(
              marker.isInstance(
                  JavaSerialization.fromBytes(JavaSerialization.toBytes(proxy), application)))
          .isTrue();
      assertThat(marker.isInstance(EncodedRecords.of(List.of(proxy), codec).decode(codec).next()))
          .isTrue();
    }
  }

  interface Marker {}

  /** Public, since another class loader's copy is made by reflection. */
  public static final class Silent implements InvocationHandler, Serializable {
    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
      return null;
    }
  }
}
