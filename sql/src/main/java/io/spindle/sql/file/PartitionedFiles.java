package io.spindle.sql.file;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Parallel;
import io.spindle.storage.Storage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A table's files, grouped by the values that their folders' names give to the partition columns.
 *
 * @param values a row for each group
 * @param contents the files of each partition, which may be listed only when they are asked for
 */
record PartitionedFiles(StructType columns, Batch values, List<Contents> contents) {
  private static final Logger LOG = LoggerFactory.getLogger(PartitionedFiles.class);

  /**
   * @param names the folders from the table's own down, such as year=2024 and month=5
   */
  private record Place(String table, List<String> names) {}

  /**
   * @param declared gives the type of those partition columns that it has
   */
  static PartitionedFiles discover(
      Listing listing, @Nullable StructType declared, FileOptions options, Storage storage) {
    if (options.flag("recursiveFileLookup")) {
      return unpartitioned(listing.files());
    }
    Set<String> rootFolders = new HashSet<>();
    listing
        .roots()
        .forEach(
            root ->
                rootFolders.add(
                    root.isFolder() ? root.location() : Locations.parentOf(root.location())));
    Set<String> bases = basesOf(rootFolders, options, storage);
    Map<String, List<Entry>> byFolder = new LinkedHashMap<>();
    for (Entry file : listing.files()) {
      byFolder
          .computeIfAbsent(Locations.parentOf(file.location()), folder -> new ArrayList<>())
          .add(file);
    }
    List<String> folders = List.copyOf(byFolder.keySet());
    List<Place> places = folders.stream().map(folder -> placeOf(folder, bases)).toList();
    if (places.stream().allMatch(place -> place.names.isEmpty())) {
      folders.stream()
          .filter(folder -> !rootFolders.contains(folder))
          .findFirst()
          .ifPresent(
              folder ->
                  LOG.warn(
                      "Leaving out the files in folders such as {}, which are not named column=value. Set the option recursiveFileLookup to read them.",
                      folder));
      return unpartitioned(
          listing.files().stream()
              .filter(file -> rootFolders.contains(Locations.parentOf(file.location())))
              .toList());
    }
    checkAgreement(folders, places, options);
    List<String> first = places.get(0).names;
    StructField[] fields = new StructField[first.size()];
    Vector[] values = new Vector[first.size()];
    for (int i = 0; i < fields.length; i++) {
      List<@Nullable String> texts = new ArrayList<>();
      for (Place place : places) {
        texts.add(PartitionNames.valueOf(place.names.get(i)));
      }
      fields[i] = fieldOf(PartitionNames.columnOf(first.get(i)), texts, declared, options);
      values[i] = parse(texts, fields[i], folders, options);
    }
    return new PartitionedFiles(
        new StructType(fields),
        Batch.of(folders.size(), values),
        Lists.map(byFolder.values(), Contents::new));
  }

  /** Partitions that a catalog knows. Each is listed only if a query needs it. */
  static PartitionedFiles registered(
      StructType columns,
      Map<String, String> locations,
      Function<String, List<Entry>> lister,
      FileOptions options) {
    List<String> names = List.copyOf(locations.keySet());
    Vector[] values = new Vector[columns.length()];
    for (int i = 0; i < values.length; i++) {
      List<@Nullable String> texts = new ArrayList<>();
      for (String name : names) {
        texts.add(PartitionNames.valueOf(name.split("/", -1)[i]));
      }
      values[i] =
          names.isEmpty()
              ? VectorBuilder.of(columns.apply(i).dataType(), 0).build()
              : parse(texts, columns.apply(i), names, options);
    }
    return new PartitionedFiles(
        columns,
        Batch.of(names.size(), values),
        Lists.map(locations.values(), location -> new Contents(() -> lister.apply(location))));
  }

  /** The files of one partition. */
  static final class Contents {
    private final Supplier<List<Entry>> lister;
    private volatile @Nullable List<Entry> files;

    private Contents(Supplier<List<Entry>> lister) {
      this.lister = lister;
    }

    private Contents(List<Entry> files) {
      this(() -> files);
      this.files = files;
    }

    private synchronized List<Entry> files() {
      if (files == null) {
        files = lister.get();
      }
      return files;
    }
  }

  /** Whether any file that has been listed lies at or below a location. */
  boolean hasListed(String location) {
    return Lists.any(
        contents,
        each ->
            each.files != null
                && Lists.any(each.files(), file -> Locations.isWithin(file.location(), location)));
  }

  /** The files of each partition. */
  List<List<Entry>> groups() {
    return Lists.all(contents, each -> each.files != null)
        ? Lists.map(contents, Contents::files)
        : Parallel.map(contents, Contents::files);
  }

  private static PartitionedFiles unpartitioned(List<Entry> files) {
    return new PartitionedFiles(new StructType(), Batch.of(1), List.of(new Contents(files)));
  }

  /** The folders at and above which no name is a partition's. */
  private static Set<String> basesOf(
      Set<String> rootFolders, FileOptions options, Storage storage) {
    String given = options.text("basePath");
    if (given == null) {
      return rootFolders;
    }
    String base = storage.qualify(given);
    for (String root : rootFolders) {
      if (!Locations.isWithin(root, base)) {
        throw new IllegalArgumentException(
            "The option basePath is %s, which does not contain %s.".formatted(base, root));
      }
    }
    return Set.of(base);
  }

  private static Place placeOf(String folder, Set<String> bases) {
    Deque<String> names = new ArrayDeque<>();
    String at = folder;
    for (; !bases.contains(at) && !at.endsWith("/"); at = Locations.parentOf(at)) {
      if (PartitionNames.isPartition(Locations.nameOf(at))) {
        names.addFirst(Locations.nameOf(at));
      } else if (!names.isEmpty()) {
        break;
      }
    }
    return new Place(at, List.copyOf(names));
  }

  private static void checkAgreement(
      List<String> folders, List<Place> places, FileOptions options) {
    Function<Place, List<String>> columnsOf =
        place ->
            place.names.stream().map(name -> options.keyOf(PartitionNames.columnOf(name))).toList();
    List<String> expected = columnsOf.apply(places.get(0));
    for (int i = 1; i < places.size(); i++) {
      List<String> found = columnsOf.apply(places.get(i));
      if (!found.equals(expected)) {
        throw SqlErrors.runtime(
            "CONFLICTING_PARTITION_COLUMN_NAMES",
            "The files in %s have the partition columns %s, but those in %s have %s. Move the files that do not belong, or leave them out with the option pathGlobFilter.",
            folders.get(0),
            expected,
            folders.get(i),
            found);
      } else if (!places.get(i).table.equals(places.get(0).table)) {
        throw SqlErrors.runtime(
            "CONFLICTING_DIRECTORY_STRUCTURES",
            "There are partitions of two tables, %s and %s. Read each alone and union them, or set the option basePath if they are parts of one.",
            places.get(0).table,
            places.get(i).table);
      }
    }
  }

  private static StructField fieldOf(
      String name,
      List<@Nullable String> texts,
      @Nullable StructType declared,
      FileOptions options) {
    for (StructField field : declared == null ? new StructField[0] : declared.fields()) {
      if (options.keyOf(field.name()).equals(options.keyOf(name))) {
        return field;
      }
    }
    return Types.field(
        name,
        options.settings().get(FileSettings.INFER_PARTITION_TYPES)
            ? PartitionTypes.infer(texts)
            : Types.STRING,
        true);
  }

  private static Vector parse(
      List<@Nullable String> texts, StructField field, List<String> folders, FileOptions options) {
    BytesBuilder strings = new BytesBuilder(texts.size());
    for (String text : texts) {
      if (text == null) {
        strings.addNull();
      } else {
        strings.add(text);
      }
    }
    Vector values =
        Casting.of(Types.STRING, field.dataType(), Semantics.of(options.settings()).trying())
            .apply(strings.build());
    for (int i = 0; i < texts.size(); i++) {
      if (values.isNull(i) && texts.get(i) != null) {
        throw SqlErrors.runtime(
            "INVALID_PARTITION_VALUE",
            "The folder %s gives the column %s the value '%s', which is not of the type %s.",
            folders.get(i),
            field.name(),
            texts.get(i),
            field.dataType().sql());
      }
    }
    return values;
  }

  /**
   * Only the partitions that pass a condition.
   *
   * @param attributes all that it reads, which are the columns at {@code positions}
   */
  PartitionedFiles where(Expr condition, List<Attribute> attributes, int[] positions) {
    int[] kept;
    try {
      kept =
          contents.isEmpty()
              ? new int[0]
              : new ExprCompiler(attributes, 0)
                  .compile(condition)
                  .select(values.project(positions));
    } catch (RuntimeException leftToTheQuery) {
      // The query may never show the condition the value that fails it.
      return this;
    }
    return new PartitionedFiles(
        columns, values.select(kept).load(), Arrays.stream(kept).mapToObj(contents::get).toList());
  }

  List<Entry> files() {
    return groups().stream().flatMap(List::stream).toList();
  }
}
