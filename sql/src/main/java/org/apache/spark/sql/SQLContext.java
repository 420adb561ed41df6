package org.apache.spark.sql;

import java.io.Serializable;
import java.util.List;
import java.util.Properties;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The entry point that came before {@link SparkSession}. */
public class SQLContext implements Serializable {
  private final SparkSession spark;

  public SQLContext(SparkSession spark) {
    this.spark = spark;
  }

  public SQLContext(SparkContext context) {
    this(SparkSession.builder().sparkContext(context).getOrCreate());
  }

  public SQLContext(JavaSparkContext context) {
    this(context.sc());
  }

  public static SQLContext getOrCreate(SparkContext context) {
    return SparkSession.builder().sparkContext(context).getOrCreate().sqlContext();
  }

  public static void setActive(SQLContext context) {
    SparkSession.setActiveSession(context.spark);
  }

  public static void clearActive() {
    SparkSession.clearActiveSession();
  }

  public SparkSession sparkSession() {
    return spark;
  }

  public SparkContext sparkContext() {
    return spark.sparkContext();
  }

  public SQLContext newSession() {
    return spark.newSession().sqlContext();
  }

  public void setConf(String key, String value) {
    spark.conf().set(key, value);
  }

  public void setConf(Properties settings) {
    settings.stringPropertyNames().forEach(key -> setConf(key, settings.getProperty(key)));
  }

  public String getConf(String key) {
    return spark.conf().get(key);
  }

  public @Nullable String getConf(String key, @Nullable String otherwise) {
    return spark.conf().get(key, otherwise);
  }

  public scala.collection.immutable.Map<String, String> getAllConfs() {
    return spark.conf().getAll();
  }

  public boolean isCached(String name) {
    return spark.catalog().isCached(name);
  }

  public void cacheTable(String name) {
    spark.catalog().cacheTable(name);
  }

  public void uncacheTable(String name) {
    spark.catalog().uncacheTable(name);
  }

  public void clearCache() {
    spark.catalog().clearCache();
  }

  public void dropTempTable(String name) {
    spark.catalog().dropTempView(name);
  }

  public Dataset<Row> tables() {
    return sql("SHOW TABLES");
  }

  public String[] tableNames() {
    return spark.state().views().names().toArray(new String[0]);
  }

  public Dataset<Row> emptyDataFrame() {
    return spark.emptyDataFrame();
  }

  public Dataset<Row> createDataFrame(List<Row> rows, StructType schema) {
    return spark.createDataFrame(rows, schema);
  }

  public Dataset<Row> createDataFrame(RDD<Row> rows, StructType schema) {
    return spark.createDataFrame(rows, schema);
  }

  public Dataset<Row> createDataFrame(JavaRDD<Row> rows, StructType schema) {
    return spark.createDataFrame(rows, schema);
  }

  public Dataset<Row> createDataFrame(List<?> beans, Class<?> beanClass) {
    return spark.createDataFrame(beans, beanClass);
  }

  public Dataset<Row> createDataFrame(RDD<?> beans, Class<?> beanClass) {
    return spark.createDataFrame(beans, beanClass);
  }

  public Dataset<Row> createDataFrame(JavaRDD<?> beans, Class<?> beanClass) {
    return spark.createDataFrame(beans, beanClass);
  }

  public UDFRegistration udf() {
    return spark.udf();
  }

  public <T> Dataset<T> createDataset(List<T> objects, Encoder<T> encoder) {
    return spark.createDataset(objects, encoder);
  }

  public <T> Dataset<T> createDataset(RDD<T> objects, Encoder<T> encoder) {
    return spark.createDataset(objects, encoder);
  }

  public Dataset<Row> range(long end) {
    return spark.range(end).toDF();
  }

  public Dataset<Row> range(long start, long end) {
    return spark.range(start, end).toDF();
  }

  public Dataset<Row> range(long start, long end, long step) {
    return spark.range(start, end, step).toDF();
  }

  public Dataset<Row> range(long start, long end, long step, int partitions) {
    return spark.range(start, end, step, partitions).toDF();
  }

  public DataFrameReader read() {
    return spark.read();
  }

  public Dataset<Row> sql(String text) {
    return spark.sql(text);
  }

  public Dataset<Row> table(String name) {
    return spark.table(name);
  }
}
