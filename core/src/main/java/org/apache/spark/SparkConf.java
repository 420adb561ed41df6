package org.apache.spark;

import static java.util.Objects.requireNonNull;

import io.spindle.application.ScalaValues;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Redaction;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.linkage.Scala212;
import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * An application's settings, as text by key. Changes after a context has been made are not seen.
 */
public class SparkConf implements ReadOnlySparkConf, Cloneable, Serializable, Scala212.Conf {
  private static final String EXECUTOR_ENV = "spark.executorEnv.";
  private static final String KRYO_CLASSES = "spark.kryo.classesToRegister";

  private final Map<String, String> values = new ConcurrentHashMap<>();

  public SparkConf() {
    this(true);
  }

  /** With {@code loadDefaults}, starts from the system properties spark.* and spindle.*. */
  public SparkConf(boolean loadDefaults) {
    if (loadDefaults) {
      for (String key : System.getProperties().stringPropertyNames()) {
        if (key.startsWith("spark.") || key.startsWith("spindle.")) {
          values.put(key, System.getProperty(key));
        }
      }
    }
  }

  public SparkConf set(String key, String value) {
    values.put(requireNonNull(key, "null key"), requireNonNull(value, "null value for " + key));
    return this;
  }

  public SparkConf setMaster(String master) {
    return set(ApplicationSettings.MASTER.key(), master);
  }

  public SparkConf setAppName(String name) {
    return set(ApplicationSettings.NAME.key(), name);
  }

  public SparkConf setJars(String[] jars) {
    return set(
        "spark.jars",
        Arrays.stream(jars).filter(Objects::nonNull).collect(Collectors.joining(",")));
  }

  public SparkConf setJars(Seq<String> jars) {
    return setJars(CollectionConverters.asJava(jars).toArray(String[]::new));
  }

  public SparkConf setExecutorEnv(String variable, String value) {
    return set(EXECUTOR_ENV + variable, value);
  }

  public SparkConf setExecutorEnv(Tuple2<String, String>[] variables) {
    for (Tuple2<String, String> variable : variables) {
      setExecutorEnv(variable._1(), variable._2());
    }
    return this;
  }

  public SparkConf setExecutorEnv(Seq<Tuple2<String, String>> variables) {
    CollectionConverters.asJava(variables)
        .forEach(variable -> setExecutorEnv(variable._1(), variable._2()));
    return this;
  }

  public SparkConf setSparkHome(String home) {
    return set("spark.home", home);
  }

  public SparkConf setAll(scala.collection.Iterable<Tuple2<String, String>> settings) {
    CollectionConverters.asJava(settings).forEach(setting -> set(setting._1(), setting._2()));
    return this;
  }

  public SparkConf setIfMissing(String key, String value) {
    return contains(key) ? this : set(key, value);
  }

  /** Adds to the registered classes, and selects Kryo. */
  public SparkConf registerKryoClasses(Class<?>[] classes) {
    Set<String> names =
        new LinkedHashSet<>(Arrays.asList(get(KRYO_CLASSES, "").trim().split("\\s*,\\s*")));
    names.remove("");
    Arrays.stream(classes).map(Class::getName).forEach(names::add);
    return set(KRYO_CLASSES, String.join(",", names))
        .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
  }

  public SparkConf remove(String key) {
    values.remove(key);
    return this;
  }

  @Override
  public boolean contains(String key) {
    return values.containsKey(key);
  }

  @Override
  public Option<String> getOption(String key) {
    return Option.apply(values.get(key));
  }

  @Override
  public Tuple2<String, String>[] getAll() {
    return getAllWithPrefix("");
  }

  /** The keys come without the prefix. */
  public Tuple2<String, String>[] getAllWithPrefix(String prefix) {
    return Unchecked.cast(
        new Settings(values)
            .withPrefix(prefix).entrySet().stream()
                .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
                .toArray(Tuple2<?, ?>[]::new));
  }

  @Override
  public Seq<Tuple2<String, String>> getExecutorEnv() {
    return ScalaValues.seq(Arrays.asList(getAllWithPrefix(EXECUTOR_ENV)));
  }

  public String getAppId() {
    return get("spark.app.id");
  }

  @Override
  public SparkConf clone() {
    SparkConf copy = new SparkConf(false);
    copy.values.putAll(values);
    return copy;
  }

  /** A line for each setting, in order, without the values that look like secrets. */
  public String toDebugString() {
    StringJoiner lines = new StringJoiner("\n");
    new Redaction(new Settings(values))
        .of(values)
        .forEach((key, value) -> lines.add(key + "=" + value));
    return lines.toString();
  }
}
