package com.example.bench.tpcds;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import io.trino.tpcds.column.Column;
import io.trino.tpcds.column.ColumnType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Generates the 24 tables. */
final class Tables {
  static final List<String> NAMES =
      List.of(
          "store_sales",
          "store_returns",
          "catalog_sales",
          "catalog_returns",
          "web_sales",
          "web_returns",
          "inventory",
          "call_center",
          "catalog_page",
          "customer",
          "customer_address",
          "customer_demographics",
          "date_dim",
          "household_demographics",
          "income_band",
          "item",
          "promotion",
          "reason",
          "ship_mode",
          "store",
          "time_dim",
          "warehouse",
          "web_page",
          "web_site");

  /** Columns that the queries know by another name than the generator does. */
  private static final Map<String, String> RENAMED =
      Map.of("c_last_review_date_sk", "c_last_review_date");

  private Tables() {}

  static Dataset<Row> generate(SparkSession spark, String name, double scale) {
    int files = name.matches(".*_sales|inventory") ? Math.max(4, (int) scale) : 1;
    JavaRDD<Row> rows =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .parallelize(
                IntStream.rangeClosed(1, files).boxed().collect(Collectors.toList()), files)
            .flatMap(part -> rows(Table.getTable(name), scale, part, files));
    StructType schema = new StructType();
    for (Column column : Table.getTable(name).getColumns()) {
      schema =
          schema.add(
              RENAMED.getOrDefault(column.getName(), column.getName()), typeOf(column.getType()));
    }
    return spark.createDataFrame(rows, schema);
  }

  private static DataType typeOf(ColumnType type) {
    return switch (type.getBase()) {
      case IDENTIFIER, INTEGER -> DataTypes.IntegerType;
      case DATE -> DataTypes.DateType;
      case DECIMAL ->
          DataTypes.createDecimalType(
              type.getPrecision().orElseThrow(), type.getScale().orElseThrow());
      case VARCHAR, CHAR, TIME -> DataTypes.StringType;
    };
  }

  private static Iterator<Row> rows(Table table, double scale, int part, int parts) {
    Session session =
        Session.getDefaultSession()
            .withScale(scale)
            .withTable(table)
            .withParallelism(parts)
            .withChunkNumber(part);
    Column[] columns = table.getColumns();
    return StreamSupport.stream(Results.constructResults(table, session).spliterator(), false)
        .filter(withChildren -> !withChildren.isEmpty())
        .map(
            withChildren ->
                RowFactory.create(
                    Arrays.stream(columns)
                        .map(
                            column ->
                                valueOf(
                                    column.getType(),
                                    withChildren.get(0).get(column.getPosition())))
                        .toArray()))
        .iterator();
  }

  private static @Nullable Object valueOf(ColumnType type, @Nullable String text) {
    if (text == null) {
      return null;
    }
    return switch (type.getBase()) {
      case IDENTIFIER, INTEGER -> Integer.valueOf(text);
      case DATE -> LocalDate.parse(text);
      case DECIMAL -> new BigDecimal(text);
      case VARCHAR, CHAR, TIME -> text;
    };
  }
}
