package org.apache.spark.api.java;

import io.spindle.application.Application;
import io.spindle.application.LocalProperties;
import io.spindle.checkpoint.CheckpointNode;
import io.spindle.hadoop.input.HadoopInputs;
import io.spindle.lineage.Node;
import io.spindle.operator.narrow.CollectionNode;
import io.spindle.operator.narrow.UnionNode;
import java.io.Closeable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.ReadOnlySparkConf;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.rdd.HadoopRDD;
import org.apache.spark.rdd.NewHadoopRDD;
import org.apache.spark.resource.ResourceInformation;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A Java program's entry point: makes RDDs and shared variables, and controls jobs. */
public class JavaSparkContext implements Closeable {
  private final SparkContext sc;

  public JavaSparkContext(SparkContext sc) {
    this.sc = sc;
  }

  public JavaSparkContext() {
    this(new SparkContext());
  }

  public JavaSparkContext(SparkConf conf) {
    this(new SparkContext(conf));
  }

  public JavaSparkContext(String master, String appName) {
    this(new SparkContext(master, appName));
  }

  public JavaSparkContext(String master, String appName, SparkConf conf) {
    this(conf.setMaster(master).setAppName(appName));
  }

  public JavaSparkContext(String master, String appName, @Nullable String sparkHome, String jar) {
    this(master, appName, sparkHome, new String[] {jar});
  }

  public JavaSparkContext(
      String master, String appName, @Nullable String sparkHome, String[] jars) {
    this(master, appName, sparkHome, jars, Map.of());
  }

  public JavaSparkContext(
      String master,
      String appName,
      @Nullable String sparkHome,
      String[] jars,
      Map<String, String> environment) {
    this(master, appName, confOf(sparkHome, jars, environment));
  }

  private static SparkConf confOf(
      @Nullable String sparkHome, String @Nullable [] jars, Map<String, String> environment) {
    SparkConf conf = new SparkConf();
    if (sparkHome != null) {
      conf.setSparkHome(sparkHome);
    }
    if (jars != null && jars.length > 0) {
      conf.setJars(jars);
    }
    environment.forEach(conf::setExecutorEnv);
    return conf;
  }

  public static JavaSparkContext fromSparkContext(SparkContext sc) {
    return new JavaSparkContext(sc);
  }

  public static SparkContext toSparkContext(JavaSparkContext context) {
    return context.sc();
  }

  public static String[] jarOfObject(Object object) {
    return jarOfClass(object.getClass());
  }

  public static String[] jarOfClass(Class<?> type) {
    Option<String> jar = SparkContext.jarOfClass(type);
    return jar.isEmpty() ? new String[0] : new String[] {jar.get()};
  }

  public SparkContext sc() {
    return sc;
  }

  private Application application() {
    return sc.application();
  }

  public @Nullable SparkEnv env() {
    return SparkEnv.get();
  }

  public Boolean isLocal() {
    return sc.isLocal();
  }

  public String sparkUser() {
    return sc.sparkUser();
  }

  public String master() {
    return sc.master();
  }

  public String appName() {
    return sc.appName();
  }

  public List<String> jars() {
    return application().files().jars();
  }

  public Long startTime() {
    return sc.startTime();
  }

  public String version() {
    return sc.version();
  }

  public Integer defaultParallelism() {
    return sc.defaultParallelism();
  }

  public Integer defaultMinPartitions() {
    return sc.defaultMinPartitions();
  }

  public SparkConf getConf() {
    return sc.getConf();
  }

  public ReadOnlySparkConf getReadOnlyConf() {
    return sc.getReadOnlyConf();
  }

  public Configuration hadoopConfiguration() {
    return sc.hadoopConfiguration();
  }

  public Optional<String> getSparkHome() {
    return sc.getSparkHome().isEmpty() ? Optional.empty() : Optional.of(sc.getSparkHome().get());
  }

  public <T> JavaRDD<T> emptyRDD() {
    return sc.<T>emptyRDD(null).toJavaRDD();
  }

  public <T> JavaRDD<T> parallelize(List<T> records) {
    return parallelize(records, sc.defaultParallelism());
  }

  public <T> JavaRDD<T> parallelize(List<T> records, int slices) {
    return JavaRDD.of(sc, CollectionNode.of(application().ids(), records, slices));
  }

  public <K, V> JavaPairRDD<K, V> parallelizePairs(List<Tuple2<K, V>> pairs) {
    return JavaPairRDD.fromJavaRDD(parallelize(pairs));
  }

  public <K, V> JavaPairRDD<K, V> parallelizePairs(List<Tuple2<K, V>> pairs, int slices) {
    return JavaPairRDD.fromJavaRDD(parallelize(pairs, slices));
  }

  public JavaRDD<String> textFile(String path) {
    return textFile(path, sc.defaultMinPartitions());
  }

  public JavaRDD<String> textFile(String path, int minPartitions) {
    return sc.textFile(path, minPartitions).toJavaRDD();
  }

  @SuppressWarnings({"unchecked", "varargs"}) // Spark's is not final, so it cannot be @SafeVarargs.
  public <T> JavaRDD<T> union(JavaRDD<T>... rdds) {
    return JavaRDD.of(sc, unionOf(Arrays.asList(rdds)));
  }

  @SuppressWarnings({"unchecked", "varargs"})
  public <K, V> JavaPairRDD<K, V> union(JavaPairRDD<K, V>... rdds) {
    return JavaPairRDD.of(sc, unionOf(Arrays.asList(rdds)));
  }

  private <T> Node<T> unionOf(List<? extends JavaRDDLike<T, ?>> rdds) {
    if (rdds.isEmpty()) {
      throw new IllegalArgumentException("union needs at least one RDD.");
    }
    return UnionNode.of(
        application().ids(), rdds.stream().map(rdd -> rdd.rdd().nodeIn(sc)).toList());
  }

  public <T> Broadcast<T> broadcast(T value) {
    return sc.broadcast(value, null);
  }

  public void addFile(String path) {
    sc.addFile(path);
  }

  public void addFile(String path, boolean recursive) {
    sc.addFile(path, recursive);
  }

  public void addJar(String path) {
    sc.addJar(path);
  }

  public void setCheckpointDir(String directory) {
    sc.setCheckpointDir(directory);
  }

  public Optional<String> getCheckpointDir() {
    return Optional.ofNullable(application().checkpoints().directory());
  }

  public <T> JavaRDD<T> checkpointFile(String path) {
    return JavaRDD.of(sc, CheckpointNode.read(application().ids(), path, application().hadoop()));
  }

  public Map<Integer, JavaRDD<?>> getPersistentRDDs() {
    Map<Integer, JavaRDD<?>> persisted = new TreeMap<>();
    application()
        .catalog()
        .persisted()
        .forEach(node -> persisted.put(node.id(), JavaRDD.of(sc, node)));
    return persisted;
  }

  public void setLogLevel(String level) {
    sc.setLogLevel(level);
  }

  public void setCallSite(String callSite) {
    sc.setCallSite(callSite);
  }

  public void clearCallSite() {
    sc.clearCallSite();
  }

  public void setLocalProperty(String key, @Nullable String value) {
    sc.setLocalProperty(key, value);
  }

  public @Nullable String getLocalProperty(String key) {
    return sc.getLocalProperty(key);
  }

  public void setJobDescription(@Nullable String description) {
    sc.setJobDescription(description);
  }

  public void setJobGroup(String group, @Nullable String description) {
    sc.setJobGroup(group, description, false);
  }

  public void setJobGroup(String group, @Nullable String description, boolean interruptOnCancel) {
    sc.setJobGroup(group, description, interruptOnCancel);
  }

  public void clearJobGroup() {
    sc.clearJobGroup();
  }

  public void setInterruptOnCancel(boolean interrupt) {
    sc.setInterruptOnCancel(interrupt);
  }

  public void addJobTag(String tag) {
    sc.addJobTag(tag);
  }

  public void removeJobTag(String tag) {
    sc.removeJobTag(tag);
  }

  public Set<String> getJobTags() {
    return LocalProperties.tagsIn(application().properties().all());
  }

  public void clearJobTags() {
    sc.clearJobTags();
  }

  public void cancelJobGroup(String group) {
    sc.cancelJobGroup(group);
  }

  public void cancelJobGroup(String group, String reason) {
    sc.cancelJobGroup(group, reason);
  }

  public void cancelJobsWithTag(String tag) {
    sc.cancelJobsWithTag(tag);
  }

  public void cancelJobsWithTag(String tag, String reason) {
    sc.cancelJobsWithTag(tag, reason);
  }

  public void cancelAllJobs() {
    sc.cancelAllJobs();
  }

  public void stop() {
    sc.stop();
  }

  public void stop(int exitCode) {
    sc.stop(exitCode);
  }

  @Override
  public void close() {
    stop();
  }

  public JavaSparkStatusTracker statusTracker() {
    return new JavaSparkStatusTracker(sc);
  }

  /** Always empty: Spindle schedules no GPUs or other such resources. */
  public Map<String, ResourceInformation> resources() {
    return Map.of();
  }

  public JavaDoubleRDD parallelizeDoubles(List<Double> values) {
    return parallelizeDoubles(values, sc.defaultParallelism());
  }

  public JavaDoubleRDD parallelizeDoubles(List<Double> values, int slices) {
    return JavaDoubleRDD.of(sc, parallelize(values, slices).node());
  }

  public JavaDoubleRDD union(JavaDoubleRDD... rdds) {
    return JavaDoubleRDD.of(sc, unionOf(Arrays.asList(rdds)));
  }

  private HadoopInputs inputs() {
    return new HadoopInputs(application().ids(), application().hadoop());
  }

  public JavaPairRDD<String, String> wholeTextFiles(String path) {
    return wholeTextFiles(path, sc.defaultMinPartitions());
  }

  public JavaPairRDD<String, String> wholeTextFiles(String path, int minPartitions) {
    return JavaPairRDD.of(sc, inputs().wholeTexts(path, minPartitions)).setName(path);
  }

  public JavaPairRDD<String, PortableDataStream> binaryFiles(String path) {
    return binaryFiles(path, sc.defaultMinPartitions());
  }

  public JavaPairRDD<String, PortableDataStream> binaryFiles(String path, int minPartitions) {
    return JavaPairRDD.of(
            sc, inputs().binaryFiles(path, Math.max(minPartitions, sc.defaultParallelism())))
        .setName(path);
  }

  public JavaRDD<byte[]> binaryRecords(String path, int recordLength) {
    return JavaRDD.of(sc, inputs().fixedLengthRecords(path, recordLength));
  }

  public <T> JavaRDD<T> objectFile(String path) {
    return objectFile(path, sc.defaultMinPartitions());
  }

  public <T> JavaRDD<T> objectFile(String path, int minPartitions) {
    return JavaRDD.of(sc, inputs().objects(path, minPartitions));
  }

  public <K, V> JavaPairRDD<K, V> sequenceFile(String path, Class<K> key, Class<V> value) {
    return sequenceFile(path, key, value, sc.defaultMinPartitions());
  }

  public <K, V> JavaPairRDD<K, V> sequenceFile(
      String path, Class<K> key, Class<V> value, int minPartitions) {
    return new JavaHadoopRDD<K, V>(
            new HadoopRDD<>(sc, inputs().sequenceFiles(path, minPartitions)), null, null)
        .setName(path);
  }

  public <K, V, F extends org.apache.hadoop.mapred.InputFormat<K, V>> JavaPairRDD<K, V> hadoopFile(
      String path, Class<F> format, Class<K> key, Class<V> value) {
    return hadoopFile(path, format, key, value, sc.defaultMinPartitions());
  }

  public <K, V, F extends org.apache.hadoop.mapred.InputFormat<K, V>> JavaPairRDD<K, V> hadoopFile(
      String path, Class<F> format, Class<K> key, Class<V> value, int minPartitions) {
    return hadoopRDD(inputs().reading(path, null), format, key, value, minPartitions).setName(path);
  }

  public <K, V, F extends org.apache.hadoop.mapred.InputFormat<K, V>> JavaPairRDD<K, V> hadoopRDD(
      JobConf conf, Class<F> format, Class<K> key, Class<V> value) {
    return hadoopRDD(conf, format, key, value, sc.defaultMinPartitions());
  }

  public <K, V, F extends org.apache.hadoop.mapred.InputFormat<K, V>> JavaPairRDD<K, V> hadoopRDD(
      JobConf conf, Class<F> format, Class<K> key, Class<V> value, int minPartitions) {
    return new JavaHadoopRDD<>(
        new HadoopRDD<>(sc, inputs().oldApi(conf, format, minPartitions)), null, null);
  }

  public <K, V, F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
      JavaPairRDD<K, V> newAPIHadoopFile(
          String path, Class<F> format, Class<K> key, Class<V> value, Configuration conf) {
    return newAPIHadoopRDD(inputs().reading(path, conf), format, key, value).setName(path);
  }

  public <K, V, F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
      JavaPairRDD<K, V> newAPIHadoopRDD(
          Configuration conf, Class<F> format, Class<K> key, Class<V> value) {
    return new JavaNewHadoopRDD<>(
        new NewHadoopRDD<>(sc, inputs().newApi(conf, format)), null, null);
  }

  /** Spark's forms for pairs and doubles differ only in their result, which Java cannot declare. */
  public <T> JavaRDD<T> union(Seq<JavaRDD<T>> rdds) {
    return JavaRDD.of(sc, unionOf(CollectionConverters.asJava(rdds)));
  }
}
