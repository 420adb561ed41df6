package io.spindle.sql.parquet.schema;

/** The entries that Spark adds to a footer. */
public final class SparkKeys {
  /** The SQL schema as JSON, which alone has comments and interval types. */
  public static final String SCHEMA = "org.apache.spark.sql.parquet.row.metadata";

  public static final String VERSION = "org.apache.spark.version";
  public static final String TIME_ZONE = "org.apache.spark.timeZone";
  public static final String LEGACY_DATE_TIME = "org.apache.spark.legacyDateTime";
  public static final String LEGACY_INT96 = "org.apache.spark.legacyINT96";

  /** Not of the footer, but of the metadata of a field in {@link #SCHEMA}. */
  public static final String FIELD_ID = "parquet.field.id";

  private SparkKeys() {}
}
