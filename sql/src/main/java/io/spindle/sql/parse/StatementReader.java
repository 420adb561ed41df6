package io.spindle.sql.parse;

import io.spindle.sql.grammar.SqlParser;
import io.spindle.sql.syntax.Statement;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Reads statements. */
final class StatementReader {
  private StatementReader() {}

  static Statement read(SqlParser.StatementContext statement) {
    QueryReader queries = new QueryReader();
    if (statement instanceof SqlParser.QueryStatementContext ask) {
      return new Statement.Ask(queries.query(ask.query()));
    } else if (statement instanceof SqlParser.CreateViewContext view) {
      List<String> path = Words.path(view.path(0));
      boolean global = view.GLOBAL() != null;
      boolean replace = view.REPLACE() != null;
      return view.query() != null
          ? new Statement.CreateView(
              path, global, replace, Words.list(view.words()), queries.query(view.query()))
          : new Statement.CreateFileView(
              path,
              global,
              replace,
              String.join(".", Words.path(view.format)),
              view.fields() == null ? null : TypeReader.fields(view.fields()),
              options(view.optionList()));
    } else if (statement instanceof SqlParser.CatalogCommandContext command) {
      return CommandReader.read(command.command());
    } else if (statement instanceof SqlParser.SetTimeZoneContext zone) {
      if (zone.STRING() == null && !zone.stop.getText().equalsIgnoreCase("local")) {
        throw Mistakes.syntax(zone.stop);
      }
      return new Statement.Assign(
          "spark.sql.session.timeZone",
          zone.STRING() != null ? LiteralReader.string(zone.stop) : ZoneId.systemDefault().getId());
    } else if (statement instanceof SqlParser.SettingContext setting) {
      return setting(setting);
    } else if (statement instanceof SqlParser.ExplainContext explain) {
      return new Statement.Explain(
          queries.query(explain.query()),
          explain.modeName == null ? "simple" : explain.modeName.getText());
    } else if (statement instanceof SqlParser.CacheContext cache) {
      return new Statement.Cache(
          Words.path(cache.path()),
          cache.LAZY() != null,
          options(cache.optionList()),
          cache.query() == null ? null : queries.query(cache.query()));
    } else if (statement instanceof SqlParser.UncacheContext uncache) {
      return new Statement.Uncache(Words.path(uncache.path()), uncache.EXISTS() != null);
    } else if (statement instanceof SqlParser.DescribeContext describe) {
      return new Statement.Describe(queries.query(describe.query()));
    }
    return new Statement.ClearCache();
  }

  /** Keys and values are not made of SQL's tokens, so they are cut from the text. */
  private static Statement setting(SqlParser.SettingContext setting) {
    String text =
        setting
            .start
            .getInputStream()
            .getText(Interval.of(setting.start.getStopIndex() + 1, setting.stop.getStopIndex()))
            .strip();
    int equals = text.indexOf('=');
    String key = text.isEmpty() ? null : unquote(equals < 0 ? text : text.substring(0, equals));
    return setting.start.getType() == SqlParser.RESET
        ? new Statement.Reset(key)
        : new Statement.Assign(key, equals < 0 ? null : unquote(text.substring(equals + 1)));
  }

  private static String unquote(String text) {
    return text.strip().replaceFirst("^`(.*)`$", "$1");
  }

  private static Map<String, String> options(SqlParser.@Nullable OptionListContext list) {
    return list == null ? Map.of() : properties(list.properties());
  }

  static Map<String, String> properties(SqlParser.PropertiesContext list) {
    Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (SqlParser.OptionContext option : list.option()) {
      options.put(
          option.key != null
              ? LiteralReader.string(option.key)
              : String.join(".", Words.path(option.path())),
          option.setTo.getType() == SqlParser.STRING
              ? LiteralReader.string(option.setTo)
              : option.setTo.getText());
    }
    return options;
  }
}
