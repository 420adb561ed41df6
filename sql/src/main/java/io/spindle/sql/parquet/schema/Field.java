package io.spindle.sql.parquet.schema;

import io.spindle.sql.file.ReadFaults;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;

/**
 * A column of a file, or a part of one, with the groups that only spell out lists and maps removed.
 *
 * @param element what the file says of it
 * @param path its name in messages
 * @param definition the level from which it is not null
 * @param repetition the number of lists around it
 * @param children a struct's fields, or the one element of a list or map. The element of a list has
 *     a place from one level above the list's own
 * @param leaf the number of its column chunk, or of the first one below it
 */
public record Field(
    Shape shape,
    SchemaElement element,
    String path,
    int definition,
    int repetition,
    List<Field> children,
    int leaf) {
  private static final int MAX_DEPTH = 200;

  /** What a field holds. */
  public enum Shape {
    PRIMITIVE,
    STRUCT,
    LIST,
    /** A list of structs of a key and a value. */
    MAP
  }

  /** The struct of all of a file's columns. */
  public static Field rootOf(List<SchemaElement> elements) {
    Group root = Group.read(elements.iterator(), new int[1], 0);
    return structOf(root, "", 0, 0);
  }

  public String name() {
    return element.name;
  }

  /** This field if it is primitive, and otherwise the first such one below it. */
  public Field firstLeaf() {
    return shape == Shape.PRIMITIVE ? this : children.get(0).firstLeaf();
  }

  /** The schema as the file spells it. A primitive has no children. */
  private record Group(SchemaElement element, List<Group> children, int leaf) {
    static Group read(Iterator<SchemaElement> elements, int[] leaves, int depth) {
      if (depth > MAX_DEPTH) {
        throw ReadFaults.refused("Its schema is nested more than %d deep.", MAX_DEPTH);
      }
      SchemaElement element = elements.next();
      int leaf = leaves[0];
      List<Group> children = new ArrayList<>();
      for (int i = 0; i < element.num_children; i++) {
        children.add(read(elements, leaves, depth + 1));
      }
      if (children.isEmpty() && depth > 0) {
        if (!element.isSetType()) {
          throw ReadFaults.refused("Its group `%s` has no fields.", element.name);
        }
        leaves[0]++;
      }
      return new Group(element, children, leaf);
    }

    boolean isRepeated() {
      return element.repetition_type == FieldRepetitionType.REPEATED;
    }

    boolean wrapsRepeated() {
      return children.size() == 1 && children.get(0).isRepeated();
    }

    boolean isList() {
      return wrapsRepeated()
          && (element.converted_type == ConvertedType.LIST
              || (element.isSetLogicalType() && element.logicalType.isSetLIST()));
    }

    boolean isMap() {
      boolean annotated =
          element.converted_type == ConvertedType.MAP
              || element.converted_type == ConvertedType.MAP_KEY_VALUE
              || (element.isSetLogicalType() && element.logicalType.isSetMAP());
      return annotated && wrapsRepeated() && children.get(0).children.size() == 2;
    }
  }

  /** A member of a struct, which is a list if it is repeated. */
  private static Field memberOf(Group group, String path, int definition, int repetition) {
    if (group.isRepeated()) {
      Field element = valueOf(group, path, definition + 1, repetition + 1);
      return new Field(
          Shape.LIST, group.element, path, definition, repetition, List.of(element), group.leaf);
    }
    boolean optional = group.element.repetition_type == FieldRepetitionType.OPTIONAL;
    return valueOf(group, path, definition + (optional ? 1 : 0), repetition);
  }

  /** A group whose own repetition has been counted. */
  private static Field valueOf(Group group, String path, int definition, int repetition) {
    if (group.children.isEmpty()) {
      return new Field(
          Shape.PRIMITIVE, group.element, path, definition, repetition, List.of(), group.leaf);
    } else if (!group.isList() && !group.isMap()) {
      return structOf(group, path, definition, repetition);
    }
    Group repeated = group.children.get(0);
    // Older writers made the repeated field the element itself. The format lists these signs of it.
    boolean wrapsElement =
        repeated.children.size() == 1
            && !repeated.wrapsRepeated()
            && !repeated.element.name.equals("array")
            && !repeated.element.name.equals(group.element.name + "_tuple");
    Field element =
        group.isMap()
            ? structOf(repeated, path, definition + 1, repetition + 1)
            : wrapsElement
                ? memberOf(repeated.children.get(0), path, definition + 1, repetition + 1)
                : valueOf(repeated, path, definition + 1, repetition + 1);
    return new Field(
        group.isMap() ? Shape.MAP : Shape.LIST,
        group.element,
        path,
        definition,
        repetition,
        List.of(element),
        group.leaf);
  }

  private static Field structOf(Group group, String path, int definition, int repetition) {
    List<Field> fields = new ArrayList<>();
    for (Group child : group.children) {
      fields.add(
          memberOf(
              child,
              path.isEmpty() ? child.element.name : path + "." + child.element.name,
              definition,
              repetition));
    }
    return new Field(Shape.STRUCT, group.element, path, definition, repetition, fields, group.leaf);
  }
}
