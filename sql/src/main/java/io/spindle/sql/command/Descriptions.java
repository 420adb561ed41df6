package io.spindle.sql.command;

import io.spindle.conf.Redaction;
import io.spindle.secret.Secrets;
import io.spindle.sql.analyze.Analyzer;
import io.spindle.sql.catalog.DatabaseInfo;
import io.spindle.sql.catalog.StoredSecrets;
import io.spindle.sql.catalog.TableInfo;
import io.spindle.sql.catalog.TableName;
import io.spindle.sql.parse.SqlText;
import io.spindle.sql.scope.Messages;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.session.Session;
import io.spindle.sql.session.Tables;
import io.spindle.sql.session.Views;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Command;
import io.spindle.sql.syntax.Position;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.type.SqlErrors;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Answers SHOW and DESCRIBE. */
public final class Descriptions {
  private static final String COLUMNS =
      "col_name STRING NOT NULL, data_type STRING NOT NULL, comment STRING";
  private static final String FACTS = "info_name STRING NOT NULL, info_value STRING";

  private final Session session;
  private final Tables tables;
  private final List<Row> rows = new ArrayList<>();

  /** For one answer. */
  public Descriptions(Session session) {
    this.session = session;
    this.tables = session.tables();
  }

  private String redacted(String key, String value) {
    return key.equals("url") || StoredSecrets.isEncrypted(value)
        ? Secrets.HIDDEN
        : new Redaction(session.settings()).of(key, value);
  }

  /**
   * Whether a name fits a pattern, in which a star is any text and a bar separates alternatives.
   */
  public static boolean fits(String name, @Nullable String pattern) {
    return pattern == null
        || Pattern.compile(
                Arrays.stream(pattern.strip().split("\\|", -1))
                    .map(choice -> Pattern.quote(choice).replace("*", "\\E.*\\Q"))
                    .collect(Collectors.joining("|")),
                Pattern.CASE_INSENSITIVE)
            .matcher(name)
            .matches();
  }

  private void add(@Nullable Object... values) {
    rows.add(RowFactory.create(values));
  }

  private Relation result(String schema) {
    return session.local(SqlText.schema(schema), rows);
  }

  public Relation answer(Command.Question question) {
    if (question instanceof Command.ShowDatabases show) {
      Lists.filter(
              Lists.map(tables.metastore().databases(), DatabaseInfo::name),
              name -> fits(name, show.pattern()))
          .forEach(this::add);
      return result("namespace STRING NOT NULL");
    } else if (question instanceof Command.ShowTables show) {
      return showTables(show);
    } else if (question instanceof Command.ShowColumns show) {
      Arrays.stream(schemaOf(show.name()).fieldNames()).forEach(this::add);
      return result("col_name STRING NOT NULL");
    } else if (question instanceof Command.ShowPartitions show) {
      TableInfo table = tables.table(show.name());
      PartitionChanges.partitionedFilesOf(
          table, "INVALID_PARTITION_OPERATION.PARTITION_SCHEMA_IS_EMPTY");
      new PartitionChanges(session)
          .matching(table, show.partition(), true)
          .forEach(partition -> add(partition.name()));
      return result("partition STRING NOT NULL");
    } else if (question instanceof Command.ShowProperties show) {
      TableInfo table = tables.table(show.name());
      for (String key : show.key() == null ? table.properties().keySet() : Set.of(show.key())) {
        add(
            key,
            redacted(
                key,
                table
                    .properties()
                    .getOrDefault(
                        key, "Table %s does not have property: %s".formatted(table.name(), key))));
      }
      return result("key STRING NOT NULL, value STRING NOT NULL");
    } else if (question instanceof Command.ShowCreate show) {
      add(createStatement(tables.table(show.name())));
      return result("createtab_stmt STRING NOT NULL");
    } else if (question instanceof Command.ShowCatalog show) {
      rows.add(
          show.withDatabase()
              ? RowFactory.create(TableName.CATALOG, tables.currentDatabase())
              : RowFactory.create(TableName.CATALOG));
      return result(
          "catalog STRING NOT NULL" + (show.withDatabase() ? ", namespace STRING NOT NULL" : ""));
    }
    return question instanceof Command.DescribeDatabase describe
        ? describeDatabase(describe)
        : describeTable((Command.DescribeTable) question);
  }

  private Relation showTables(Command.ShowTables show) {
    String database =
        show.database() == null ? tables.currentDatabase() : Tables.databaseName(show.database());
    boolean isGlobal = database.equals(Views.GLOBAL);
    for (String name :
        isGlobal ? session.views().globalNames() : tables.metastore().tableNames(database)) {
      TableInfo table =
          show.onlyViews() && !isGlobal
              ? tables.metastore().table(new TableName(database, name))
              : null;
      if (fits(name, show.pattern())
          && (table == null || table.content() instanceof TableInfo.OfQuery)) {
        add(database, session.environment().key(name), isGlobal);
      }
    }
    Lists.filter(session.views().names(), name -> fits(name, show.pattern()))
        .forEach(name -> add("", session.environment().key(name), true));
    return result(
        "namespace STRING NOT NULL, %s STRING NOT NULL, isTemporary BOOLEAN NOT NULL"
            .formatted(show.onlyViews() ? "viewName" : "tableName"));
  }

  private Relation describeDatabase(Command.DescribeDatabase describe) {
    DatabaseInfo database = tables.database(describe.name());
    add("Catalog Name", TableName.CATALOG);
    add("Namespace Name", database.name());
    add("Comment", database.comment());
    add("Location", database.location());
    if (describe.extended()) {
      add(
          "Properties",
          database.properties().isEmpty()
              ? ""
              : listed(database.properties(), "(%s,%s)", ", ", "(", ")"));
    }
    return result(FACTS);
  }

  /** What the catalog has under a name, or null if it names a temporary view or files. */
  public @Nullable TableInfo stored(List<String> name) {
    return session.views().exists(name) ? null : tables.metastore().table(tables.nameOf(name));
  }

  public StructType schemaOf(List<String> name) {
    TableInfo table = stored(name);
    return table != null
        ? table.schema()
        : Analyzer.analyze(new Query.Named(name, Position.NONE), session.environment()).schema();
  }

  public static @Nullable String commentOf(StructField field) {
    return field.metadata().contains("comment") ? field.metadata().getString("comment") : null;
  }

  private void addColumn(StructField field) {
    add(field.name(), field.dataType().simpleString(), commentOf(field));
  }

  Relation ofQuery(StructType schema) {
    Arrays.stream(schema.fields()).forEach(this::addColumn);
    return result(COLUMNS);
  }

  private Relation describeTable(Command.DescribeTable describe) {
    List<StructField> fields = Arrays.asList(schemaOf(describe.name()).fields());
    String column = describe.column();
    if (column != null) {
      StructField field =
          fields.stream()
              .filter(each -> session.environment().sameName(each.name(), column))
              .findAny()
              .orElseThrow(
                  () ->
                      SqlErrors.analysis(
                          "UNRESOLVED_COLUMN.WITH_SUGGESTION",
                          "There is no `%s` among %s.",
                          column,
                          Lists.map(fields, StructField::name)));
      add("col_name", field.name());
      add("data_type", field.dataType().simpleString());
      add("comment", Objects.requireNonNullElse(commentOf(field), "NULL"));
      return result(FACTS);
    }
    fields.forEach(this::addColumn);
    TableInfo table = stored(describe.name());
    if (table != null && !table.partitionColumns().isEmpty()) {
      add("# Partition Information", "", "");
      add("# col_name", "data_type", "comment");
      table.partitionColumns().forEach(this::addColumn);
    }
    if (table != null && describe.extended()) {
      addDetails(table);
    }
    return result(COLUMNS);
  }

  private void addDetails(TableInfo table) {
    add("", "", "");
    add("# Detailed Table Information", "", "");
    addDetail("Catalog", TableName.CATALOG);
    addDetail("Database", table.name().database());
    addDetail("Table", table.name().table());
    addDetail("Created Time", Instant.ofEpochMilli(table.created()).toString());
    addDetail("Type", table.kind());
    addDetail("Provider", formatOf(table));
    addDetail("Comment", table.comment());
    addDetail("View Text", table.content() instanceof TableInfo.OfQuery view ? view.text() : null);
    addDetail(
        "Table Properties",
        table.properties().isEmpty() ? null : listed(table.properties(), "%s=%s", ", ", "[", "]"));
    addDetail(
        "Location", table.content() instanceof TableInfo.InFiles files ? files.location() : null);
    addDetail(
        "Storage Properties",
        optionsOf(table).isEmpty() ? null : listed(optionsOf(table), "%s=%s", ", ", "[", "]"));
  }

  private void addDetail(String name, @Nullable String value) {
    if (value != null) {
      add(name, value, "");
    }
  }

  private static @Nullable String formatOf(TableInfo table) {
    return table.content() instanceof TableInfo.InFiles files
        ? files.format()
        : table.content() instanceof TableInfo.InDatabase ? "jdbc" : null;
  }

  private static Map<String, String> optionsOf(TableInfo table) {
    return table.content() instanceof TableInfo.InFiles files
        ? files.options()
        : table.content() instanceof TableInfo.InDatabase database ? database.options() : Map.of();
  }

  private String listed(
      Map<String, String> entries, String entry, String between, String before, String after) {
    return entries.entrySet().stream()
        .map(each -> entry.formatted(each.getKey(), redacted(each.getKey(), each.getValue())))
        .collect(Collectors.joining(between, before, after));
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  private String clause(String keyword, Map<String, String> entries) {
    return entries.isEmpty()
        ? ""
        : entries.entrySet().stream()
            .map(
                each ->
                    quoted(each.getKey())
                        + " = "
                        + quoted(redacted(each.getKey(), each.getValue())))
            .collect(Collectors.joining(",\n  ", keyword + " (\n  ", ")\n"));
  }

  private static String nameOf(StructField column) {
    return column.name().matches("[a-zA-Z_]\\w*")
        ? column.name()
        : Messages.quote(List.of(column.name()));
  }

  private String createStatement(TableInfo table) {
    String name = table.name().database() + "." + table.name().table();
    List<StructField> fields = Arrays.asList(table.schema().fields());
    String comment = table.comment() == null ? "" : "COMMENT " + quoted(table.comment()) + "\n";
    if (table.content() instanceof TableInfo.OfQuery view) {
      return "CREATE VIEW %s (\n  %s)\n%s%sAS %s\n"
          .formatted(
              name,
              String.join(",\n  ", Lists.map(fields, Descriptions::nameOf)),
              comment,
              clause("TBLPROPERTIES", table.properties()),
              view.text());
    }
    return "CREATE TABLE %s.%s (\n  %s)\nUSING %s\n"
            .formatted(
                TableName.CATALOG,
                name,
                String.join(",\n  ", Lists.map(fields, StructField::toDDL)),
                formatOf(table))
        + clause("OPTIONS", optionsOf(table))
        + (table.partitionColumns().isEmpty()
            ? ""
            : "PARTITIONED BY ("
                + String.join(", ", Lists.map(table.partitionColumns(), Descriptions::nameOf))
                + ")\n")
        + comment
        + (table.content() instanceof TableInfo.InFiles files && !files.isManaged()
            ? "LOCATION " + quoted(files.location()) + "\n"
            : "")
        + clause("TBLPROPERTIES", table.properties());
  }
}
