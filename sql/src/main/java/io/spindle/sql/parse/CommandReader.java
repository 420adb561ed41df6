package io.spindle.sql.parse;

import io.spindle.sql.grammar.SqlParser;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Command;
import io.spindle.sql.syntax.Query;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads statements about the catalog. */
final class CommandReader {
  private CommandReader() {}

  static Command read(SqlParser.CommandContext command) {
    if (command instanceof SqlParser.CreateDatabaseContext create) {
      return new Command.CreateDatabase(
          Words.path(create.path()), create.IF() != null, clauses(create.tableClause(), null));
    } else if (command instanceof SqlParser.DropDatabaseContext drop) {
      return new Command.DropDatabase(
          Words.path(drop.path()), drop.IF() != null, drop.CASCADE() != null);
    } else if (command instanceof SqlParser.UseContext use) {
      return new Command.Use(Words.path(use.path()));
    } else if (command instanceof SqlParser.CreateTableContext create) {
      return createTable(create);
    } else if (command instanceof SqlParser.CreateStoredViewContext view) {
      SaveMode mode =
          view.REPLACE() != null
              ? SaveMode.Overwrite
              : view.IF() != null ? SaveMode.Ignore : SaveMode.ErrorIfExists;
      return new Command.CreateView(
          Words.path(view.path()),
          mode,
          false,
          Words.list(view.words()),
          clauses(view.tableClause(), null),
          textOf(view.query()));
    } else if (command instanceof SqlParser.AlterViewContext view) {
      return new Command.CreateView(
          Words.path(view.path()),
          SaveMode.Overwrite,
          true,
          List.of(),
          clauses(List.of(), null),
          textOf(view.query()));
    } else if (command instanceof SqlParser.DropContext drop) {
      return new Command.Drop(Words.path(drop.path()), drop.VIEW() != null, drop.IF() != null);
    } else if (command instanceof SqlParser.AlterContext alter) {
      return change(Words.path(alter.path()), alter.change());
    } else if (command instanceof SqlParser.RepairContext repair) {
      return new Command.Repair(
          Words.path(repair.path()),
          repair.DROP() == null,
          repair.DROP() != null || repair.SYNC() != null);
    } else if (command instanceof SqlParser.TruncateContext truncate) {
      return new Command.Truncate(Words.path(truncate.path()), partition(truncate.partition()));
    } else if (command instanceof SqlParser.RefreshContext refresh) {
      return refresh.path() != null
          ? new Command.Refresh(Words.path(refresh.path()))
          : new Command.RefreshPath(string(refresh.STRING()));
    } else if (command instanceof SqlParser.AnalyzeContext analyze) {
      return new Command.Refresh(Words.path(analyze.path()));
    } else if (command instanceof SqlParser.InsertDirectoryContext insert) {
      return new Command.InsertDirectory(
          clauses(insert.tableClause(), optional(insert.STRING())),
          new QueryReader().query(insert.query()));
    }
    return command instanceof SqlParser.InsertContext insert ? insert(insert) : question(command);
  }

  private static Command question(SqlParser.CommandContext command) {
    if (command instanceof SqlParser.ShowDatabasesContext show) {
      return new Command.ShowDatabases(optional(show.STRING()));
    } else if (command instanceof SqlParser.ShowTablesContext show) {
      return new Command.ShowTables(
          show.path() == null ? null : Words.path(show.path()),
          optional(show.STRING()),
          show.VIEWS() != null);
    } else if (command instanceof SqlParser.ShowColumnsContext show) {
      List<String> name = Words.path(show.path());
      return new Command.ShowColumns(
          show.word() == null || name.size() > 1
              ? name
              : List.of(Words.of(show.word()), name.get(0)));
    } else if (command instanceof SqlParser.ShowPartitionsContext show) {
      return new Command.ShowPartitions(Words.path(show.path()), partition(show.partition()));
    } else if (command instanceof SqlParser.ShowPropertiesContext show) {
      return new Command.ShowProperties(Words.path(show.path()), optional(show.STRING()));
    } else if (command instanceof SqlParser.ShowCreateContext show) {
      return new Command.ShowCreate(Words.path(show.path()));
    } else if (command instanceof SqlParser.DescribeDatabaseContext describe) {
      return new Command.DescribeDatabase(Words.path(describe.path()), describe.EXTENDED() != null);
    } else if (command instanceof SqlParser.DescribeTableContext describe) {
      List<String> name =
          Lists.concat(
              List.of(Words.of(describe.tablePath())),
              Lists.map(describe.tablePath().word(), Words::of));
      return new Command.DescribeTable(
          name,
          describe.EXTENDED() != null,
          describe.bareName() == null ? null : Words.of(describe.bareName()));
    }
    return new Command.ShowCatalog(((SqlParser.ShowCatalogContext) command).CURRENT() != null);
  }

  private static Command createTable(SqlParser.CreateTableContext create) {
    Command.Clauses clauses = clauses(create.tableClause(), null);
    if (create.query() == null) {
      return new Command.CreateTable(
          Words.path(create.target),
          create.IF() != null,
          create.fields() == null ? null : TypeReader.fields(create.fields()),
          create.model == null ? null : Words.path(create.model),
          clauses);
    } else if (create.fields() != null
        || create.model != null
        || clauses.partitionColumns().length() > 0) {
      throw Mistakes.at(
          create,
          "_LEGACY_ERROR_TEMP_0035",
          "CREATE TABLE AS takes its columns from the query, so it cannot declare any.");
    }
    return new Command.CreateTableAs(
        Words.path(create.target),
        create.IF() != null,
        clauses,
        new QueryReader().query(create.query()));
  }

  private static Command insert(SqlParser.InsertContext insert) {
    if (insert.byName != null && !insert.byName.getText().equalsIgnoreCase("name")) {
      throw Mistakes.syntax(insert.byName);
    }
    QueryReader queries = new QueryReader();
    List<Query.Aliased> tables =
        Lists.map(
            insert.namedQuery(),
            named ->
                new Query.Aliased(
                    queries.query(named.query()),
                    Words.of(named.name()),
                    Words.list(named.words())));
    Query query = queries.query(insert.query());
    return new Command.Insert(
        new Command.Target(
            Words.path(insert.path()),
            partition(insert.partition()),
            insert.OVERWRITE() != null,
            insert.IF() != null,
            insert.words() == null && insert.byName == null ? null : Words.list(insert.words())),
        tables.isEmpty() ? query : new Query.With(tables, false, query));
  }

  private static Command change(List<String> name, SqlParser.ChangeContext change) {
    if (change instanceof SqlParser.AddPartitionsContext add) {
      return new Command.AddPartitions(
          name,
          add.IF() != null,
          Lists.map(
              add.newPartition(),
              each ->
                  new Command.NewPartition(partition(each.partition()), optional(each.STRING()))));
    } else if (change instanceof SqlParser.DropPartitionsContext drop) {
      return new Command.DropPartitions(
          name, drop.IF() != null, Lists.map(drop.partition(), CommandReader::partition));
    } else if (change instanceof SqlParser.RenameContext rename) {
      return new Command.Rename(name, Words.path(rename.path()));
    } else if (change instanceof SqlParser.AddColumnsContext add) {
      return new Command.AddColumns(name, TypeReader.fields(add.fields()));
    } else if (change instanceof SqlParser.SetLocationContext set) {
      return set.partition() == null
          ? new Command.SetLocation(name, string(set.STRING()))
          : new Command.MovePartition(
              name, new Command.NewPartition(partition(set.partition()), string(set.STRING())));
    } else if (change instanceof SqlParser.SetPropertiesContext set) {
      return new Command.ChangeProperties(
          name, StatementReader.properties(set.properties()), List.of());
    } else if (change instanceof SqlParser.UnsetPropertiesContext unset) {
      return new Command.ChangeProperties(
          name, Map.of(), Lists.map(unset.STRING(), CommandReader::string));
    }
    return new Command.Repair(name, true, false);
  }

  private static Command.Clauses clauses(
      List<SqlParser.TableClauseContext> clauses, @Nullable String givenLocation) {
    String format = null;
    String location = givenLocation;
    String comment = null;
    Map<String, String> options = Map.of();
    Map<String, String> properties = Map.of();
    List<String> partitionBy = List.of();
    StructType partitionColumns = new StructType();
    Set<Integer> seen = new HashSet<>();
    for (SqlParser.TableClauseContext clause : clauses) {
      if (!seen.add(clause.start.getType())) {
        throw Mistakes.at(
            clause,
            "DUPLICATE_CLAUSES",
            "The clause " + clause.start.getText() + " is given twice.");
      }
      switch (clause.start.getType()) {
        case SqlParser.USING, SqlParser.STORED ->
            format = String.join(".", Words.path(clause.format));
        case SqlParser.OPTIONS ->
            options = StatementReader.properties(clause.optionList().properties());
        case SqlParser.LOCATION -> location = string(clause.STRING());
        case SqlParser.COMMENT -> comment = string(clause.STRING());
        case SqlParser.PARTITIONED -> {
          partitionColumns =
              clause.fields() == null ? partitionColumns : TypeReader.fields(clause.fields());
          partitionBy =
              clause.fields() == null
                  ? Words.list(clause.words())
                  : List.of(partitionColumns.fieldNames());
        }
        default -> properties = StatementReader.properties(clause.properties());
      }
    }
    return new Command.Clauses(
        format, options, partitionBy, partitionColumns, location, comment, properties);
  }

  private static List<Command.PartitionValue> partition(
      SqlParser.@Nullable PartitionContext partition) {
    return partition == null
        ? List.of()
        : Lists.map(
            partition.partitionValue(),
            each -> {
              boolean isFixed = each.getChildCount() > 1;
              String text =
                  each.NUMBER() == null
                      ? each.stop.getText()
                      : (each.minus == null ? "" : "-")
                          + each.stop.getText().replaceFirst("[a-zA-Z]+$", "");
              return new Command.PartitionValue(
                  Words.of(each.word()),
                  isFixed,
                  !isFixed || each.NULL() != null
                      ? null
                      : each.STRING() != null ? string(each.STRING()) : text);
            });
  }

  private static String textOf(ParserRuleContext part) {
    return part.start
        .getInputStream()
        .getText(
            org.antlr.v4.runtime.misc.Interval.of(
                part.start.getStartIndex(), part.stop.getStopIndex()));
  }

  private static String string(TerminalNode literal) {
    return LiteralReader.string(literal.getSymbol());
  }

  private static @Nullable String optional(@Nullable TerminalNode literal) {
    return literal == null ? null : string(literal);
  }
}
