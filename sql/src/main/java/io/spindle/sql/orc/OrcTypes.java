package io.spindle.sql.orc;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Types;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Type.Kind;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.YearMonthIntervalType;

/** Between SQL's types and a file's, which are numbered from the root down. */
final class OrcTypes {
  /** Under which Spark notes the types that ORC lacks. */
  private static final String SQL_TYPE = "spark.sql.catalyst.type";

  private static final int MAX_NESTING = 200;

  private OrcTypes() {}

  static DataType read(List<OrcProto.Type> types, int id) {
    return read(types, id, 0);
  }

  private static DataType read(List<OrcProto.Type> types, int id, int depth) {
    OrcProto.Type type = types.get(id);
    if (depth > MAX_NESTING || Lists.any(type.getSubtypesList(), part -> part <= id)) {
      throw ReadFaults.refused("Its types are nested more than %d deep.", MAX_NESTING);
    }
    List<DataType> parts = Lists.map(type.getSubtypesList(), part -> read(types, part, depth + 1));
    String noted =
        type.getAttributesList().stream()
            .filter(pair -> pair.getKey().equals(SQL_TYPE))
            .map(OrcProto.StringPair::getValue)
            .findAny()
            .orElse("");
    return switch (type.getKind()) {
      case BOOLEAN -> Types.BOOLEAN;
      case BYTE -> Types.BYTE;
      case SHORT -> Types.SHORT;
      case INT, LONG ->
          noted.equals("timestamp_ntz")
              ? Types.TIMESTAMP_NTZ
              : noted.startsWith("interval ")
                  ? DataType.fromDDL(noted)
                  : type.getKind() == Kind.INT ? Types.INT : Types.LONG;
      case FLOAT -> Types.FLOAT;
      case DOUBLE -> Types.DOUBLE;
      case STRING, CHAR, VARCHAR -> Types.STRING;
      case BINARY -> Types.BINARY;
      case DATE -> Types.DATE;
      case TIMESTAMP, TIMESTAMP_INSTANT -> Types.TIMESTAMP;
      case DECIMAL ->
          type.getPrecision() == 0
              ? DataTypes.createDecimalType(38, 10)
              : DataTypes.createDecimalType(type.getPrecision(), type.getScale());
      case LIST -> new ArrayType(parts.get(0), true);
      case MAP -> new MapType(parts.get(0), parts.get(1), true);
      case STRUCT ->
          Types.struct(
              IntStream.range(0, parts.size())
                  .mapToObj(i -> Types.field(type.getFieldNames(i), parts.get(i), true))
                  .toList());
      default ->
          throw ReadFaults.refused(
              "It has a column of the type %s, which is not supported. Declare a schema without that column.",
              type.getKind());
    };
  }

  /** Adds a type and then its parts, and gives its number. */
  static int write(DataType type, List<OrcProto.Type> types) {
    int id = types.size();
    OrcProto.Type.Builder stored = OrcProto.Type.newBuilder().setKind(kindOf(type));
    types.add(stored.build());
    Types.parts(type).forEach(part -> stored.addSubtypes(write(part, types)));
    if (type instanceof StructType struct) {
      stored.addAllFieldNames(Arrays.asList(struct.fieldNames()));
    } else if (type instanceof DecimalType decimal) {
      stored.setPrecision(decimal.precision()).setScale(decimal.scale());
    } else if (type instanceof TimestampNTZType || type instanceof AnsiIntervalType) {
      stored.addAttributes(
          OrcProto.StringPair.newBuilder().setKey(SQL_TYPE).setValue(type.simpleString()));
    }
    types.set(id, stored.build());
    return id;
  }

  static Kind kindOf(DataType type) {
    if (type instanceof DecimalType) {
      return Kind.DECIMAL;
    } else if (type instanceof StringType) {
      return Kind.STRING;
    } else if (type instanceof IntegerType || type instanceof YearMonthIntervalType) {
      return Kind.INT;
    } else if (type instanceof TimestampNTZType || type instanceof DayTimeIntervalType) {
      return Kind.LONG;
    }
    return type instanceof ArrayType
        ? Kind.LIST
        : Kind.valueOf(type.typeName().toUpperCase(Locale.ROOT));
  }

  /**
   * The number of the field with a name, or -1. Old Hive named the columns _col0, _col1 and so on.
   */
  static int fieldOf(OrcProto.Type struct, String name, int position, boolean isCaseSensitive) {
    List<String> names = struct.getFieldNamesList();
    int found = names.indexOf(name);
    for (int i = 0; found < 0 && !isCaseSensitive && i < names.size(); i++) {
      found = names.get(i).equalsIgnoreCase(name) ? i : -1;
    }
    if (found < 0 && position < names.size() && Lists.all(names, each -> each.startsWith("_col"))) {
      found = position;
    }
    return found < 0 ? -1 : struct.getSubtypes(found);
  }
}
