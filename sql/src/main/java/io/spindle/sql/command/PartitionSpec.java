package io.spindle.sql.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.catalog.PartitionInfo;
import io.spindle.sql.catalog.TableInfo;
import io.spindle.sql.file.Casting;
import io.spindle.sql.file.PartitionNames;
import io.spindle.sql.scope.AnalysisSettings;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Command;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/**
 * A PARTITION clause, checked against its table. Values are compared as their types spell them, so
 * 01 and 1 are one int.
 */
final class PartitionSpec {
  private final TableInfo table;
  private final Semantics semantics;
  private final boolean padsChars;
  private final List<StructField> columns;
  private final List<UnaryOperator<Vector>> normalizers = new ArrayList<>();

  /** By the position of each fixed column among the partition columns. */
  private final Map<Integer, Command.PartitionValue> fixed = new TreeMap<>();

  private final Map<Integer, String> folders = new TreeMap<>();

  PartitionSpec(TableInfo table, List<Command.PartitionValue> clause, Environment environment) {
    this.table = table;
    this.semantics = environment.semantics().trying();
    this.padsChars = !environment.settings().get(AnalysisSettings.CHAR_AS_STRING);
    this.columns = table.partitionColumns();
    for (StructField column : columns) {
      DataType type = Types.withoutLengths(column.dataType());
      UnaryOperator<Vector> parse = Casting.of(Types.STRING, type, semantics);
      UnaryOperator<Vector> print = Casting.of(type, Types.STRING, semantics);
      normalizers.add(text -> print.apply(parse.apply(text)));
    }
    List<String> names = Lists.map(columns, column -> environment.key(column.name()));
    for (Command.PartitionValue value : clause) {
      int position = names.indexOf(environment.key(value.column()));
      if (position < 0) {
        throw SqlErrors.analysis(
            "PARTITIONS_NOT_FOUND",
            "`%s` is none of the partition columns of %s, which are %s.",
            value.column(),
            table.name(),
            names);
      } else if (value.isFixed()) {
        String folder = folderOf(position, value.value());
        if (folder == null) {
          throw SqlErrors.runtime(
              "CAST_INVALID_INPUT",
              "'%s' is not a valid %s for the partition column `%s`.",
              value.value(),
              columns.get(position).dataType().sql(),
              value.column());
        } else if (fixed.put(position, value) != null) {
          throw SqlErrors.analysis(
              "DUPLICATE_KEY", "The partition column `%s` is given twice.", value.column());
        }
        folders.put(position, folder);
      }
    }
  }

  /** Null if the text is no value of the column. */
  private @Nullable String folderOf(int position, @Nullable String value) {
    String column = columns.get(position).name();
    if (value == null || value.isEmpty()) {
      return PartitionNames.of(column, null);
    }
    if (columns.get(position).dataType() instanceof CharType type && padsChars) {
      String bare = unpadded(value);
      int missing = type.length() - bare.codePointCount(0, bare.length());
      return PartitionNames.of(column, bare + " ".repeat(Math.max(0, missing)));
    }
    Vector normal = normalizers.get(position).apply(BytesVector.of(value.getBytes(UTF_8)));
    return normal.isNull(0) ? null : PartitionNames.of(column, normal.asBytes().stringAt(0));
  }

  /**
   * The name of the partition whose folders are called so, or null if they hold no values of its
   * columns.
   */
  @Nullable String nameOf(List<String> path) {
    StringJoiner name = new StringJoiner("/");
    for (int i = 0; i < path.size(); i++) {
      String folder = folderOf(i, PartitionNames.valueOf(path.get(i)));
      if (folder == null) {
        return null;
      }
      name.add(folder);
    }
    return name.toString();
  }

  /** The given value of each fixed column, by its position among the partition columns. */
  Map<Integer, Command.PartitionValue> fixed() {
    return fixed;
  }

  boolean isWhole() {
    return !columns.isEmpty() && fixed.size() == columns.size();
  }

  /** The name of the one partition that the clause must stand for. */
  String name() {
    if (!isWhole()) {
      throw SqlErrors.analysis(
          "_LEGACY_ERROR_TEMP_1232",
          "The partition needs a value for each of %s, the partition columns of %s.",
          Lists.map(columns, StructField::name),
          table.name());
    }
    return String.join("/", folders.values());
  }

  /** The folders of the leading fixed columns, or null if a later one is fixed too. */
  @Nullable List<String> prefix() {
    return Lists.all(folders.keySet(), position -> position < folders.size())
        ? List.copyOf(folders.values())
        : null;
  }

  boolean matches(PartitionInfo partition) {
    String[] parts = partition.name().split("/", -1);
    return Lists.all(
        folders.entrySet(),
        folder ->
            (padsChars && columns.get(folder.getKey()).dataType() instanceof CharType)
                ? unpadded(parts[folder.getKey()]).equals(unpadded(folder.getValue()))
                : parts[folder.getKey()].equals(folder.getValue()));
  }

  private static String unpadded(String text) {
    return text.replaceFirst(" +$", "");
  }

  @Override
  public String toString() {
    return "PARTITION " + folders.values();
  }
}
