package io.spindle.sql.parse;

import io.spindle.sql.grammar.SqlParser;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Arrangement;
import io.spindle.sql.syntax.GroupBy;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.syntax.Query.SetOperator;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.syntax.WindowClause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads queries. */
final class QueryReader {
  private final TermReader terms = new TermReader(this);
  private final FromReader tables = new FromReader(this, terms);

  TermReader terms() {
    return terms;
  }

  Query query(SqlParser.QueryContext query) {

    Query body =
        combine(
            Lists.map(query.queryTerm(), term -> queryTerm(term, query.windows())),
            query.setOperator());
    Arrangement arrangement = arrangement(query);
    Term limit = terms.optional(query.limit);
    limit = limit instanceof Term.Name name && name.is("all") ? null : limit;
    if (!arrangement.isEmpty() || limit != null || query.offset != null) {
      body = new Query.Arranged(body, arrangement, limit, terms.optional(query.offset));
    }
    return query.WITH() == null
        ? body
        : new Query.With(
            Lists.map(
                query.namedQuery(),
                each ->
                    new Query.Aliased(
                        query(each.query()), Words.of(each.name()), Words.list(each.words()))),
            query.RECURSIVE() != null,
            body);
  }

  private Arrangement arrangement(SqlParser.QueryContext query) {
    if ((query.order != null || query.cluster != null) && query.BY().size() > 1) {
      throw Mistakes.at(
          query.BY(1).getSymbol(),
          "UNSUPPORTED_FEATURE.COMBINATION_QUERY_RESULT_CLAUSES",
          "ORDER BY and CLUSTER BY each stand alone: only DISTRIBUTE BY and SORT BY go together.");
    } else if (query.cluster != null) {
      List<Term> keys = terms.expressions(query.cluster);
      return new Arrangement(keys, Lists.map(keys, Term.Order::of), false);
    }
    return new Arrangement(
        terms.expressions(query.distribute),
        terms.sortItems(query.order != null ? query.order : query.sort),
        query.order != null);
  }

  /** INTERSECT binds tighter than UNION and EXCEPT. */
  private static Query combine(List<Query> operands, List<SqlParser.SetOperatorContext> operators) {
    List<Query> products = new ArrayList<>();
    List<SqlParser.SetOperatorContext> between = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= operators.size(); i++) {
      if (i == operators.size() || operators.get(i).INTERSECT() == null) {
        products.add(leftToRight(operands.subList(start, i + 1), operators.subList(start, i)));
        between.addAll(operators.subList(i, Math.min(i + 1, operators.size())));
        start = i + 1;
      }
    }
    return leftToRight(products, between);
  }

  /** Makes one node of each run of the same operator. */
  private static Query leftToRight(
      List<Query> operands, List<SqlParser.SetOperatorContext> operators) {
    Query result = operands.get(0);
    for (int start = 0, end = 0, runs = 0; start < operators.size(); start = end) {
      SetOperator operator = operator(operators.get(start));
      boolean all = operators.get(start).ALL() != null;
      while (end < operators.size()
          && operator(operators.get(end)) == operator
          && (operators.get(end).ALL() != null) == all) {
        end++;
      }
      if (++runs > SqlText.MAX_NESTING) {
        throw Mistakes.tooDeep(operators.get(start).start);
      }
      result =
          new Query.Combined(
              operator, all, Lists.concat(List.of(result), operands.subList(start + 1, end + 1)));
    }
    return result;
  }

  private static SetOperator operator(SqlParser.SetOperatorContext operator) {
    return operator.UNION() != null
        ? SetOperator.UNION
        : operator.INTERSECT() != null ? SetOperator.INTERSECT : SetOperator.EXCEPT;
  }

  private Query queryTerm(
      SqlParser.QueryTermContext term, SqlParser.@Nullable WindowsContext lateWindows) {
    Query from = term.source() == null ? null : tables.from(term.source(), term.step());
    if (term.select() != null) {
      return select(
          term.select(),
          from,
          term.select().windows() != null ? term.select().windows() : lateWindows);
    } else if (from != null) {
      return new Query.Select(List.of(), from, null, SelectList.of(List.of(Term.Star.ALL)));
    } else if (term.values() != null) {
      return tables.values(term.values());
    }
    return term.query() != null
        ? query(term.query())
        : new Query.Named(Words.path(term.path()), Words.position(term));
  }

  /**
   * @param before a FROM clause that was written first
   */
  private Query select(
      SqlParser.SelectContext select,
      @Nullable Query before,
      SqlParser.@Nullable WindowsContext windows) {
    if (before != null && select.source() != null) {
      throw Mistakes.syntax(select.FROM().getSymbol());
    }
    Token last = select.item(select.item().size() - 1).start;
    if (last.getType() == SqlParser.FROM && select.source() == null && select.item().size() > 1) {
      throw Mistakes.at(last, "TRAILING_COMMA_IN_SELECT", "Remove the comma before FROM.");
    }
    Map<String, WindowClause> named = new HashMap<>();
    for (SqlParser.NamedWindowContext window :
        windows == null ? List.<SqlParser.NamedWindowContext>of() : windows.namedWindow()) {
      if (named.put(Words.lower(window.name()), terms.calls().window(window.window())) != null) {
        throw Mistakes.at(
            window,
            "INVALID_SQL_SYNTAX.REPETITIVE_WINDOW_DEFINITION",
            "The window " + Words.of(window.name()) + " is defined twice.");
      }
    }
    GroupBy groupBy = select.groupBy() == null ? null : groupBy(select.groupBy());
    return new Query.Select(
        Lists.map(
            select.hint(),
            hint ->
                new Query.HintClause(Words.of(hint.word()), terms.expressions(hint.expressions()))),
        select.source() == null ? before : tables.from(select.source(), select.step()),
        terms.optional(select.where),
        new SelectList(
            Lists.map(select.item(), terms::item),
            select.DISTINCT() != null,
            groupBy,
            terms.optional(select.having),
            terms.optional(select.qualify),
            named));
  }

  private GroupBy groupBy(SqlParser.GroupByContext clause) {
    List<Term> listed = new ArrayList<>();
    clause.expressions().forEach(list -> listed.addAll(terms.expressions(list)));
    if (clause.WITH() != null) {
      List<List<Term>> elements = Lists.map(listed, List::of);
      return new GroupBy(
          listed,
          clause.ROLLUP() != null ? GroupBy.rollup(elements) : GroupBy.cube(elements),
          true);
    } else if (clause.groupingSets() == null && !Lists.any(listed, QueryReader::isRollupOrCube)) {
      return new GroupBy(
          Lists.filter(listed, key -> !CallReader.elements(key).isEmpty()), List.of(), true);
    }
    List<Term> keys = new ArrayList<>();
    List<List<Term>> sets = List.of(List.of());
    // Without a comma before GROUPING SETS, the keys before it only declare what its sets may use.
    boolean onlyDeclares =
        clause.groupingSets() != null && clause.more == null && clause.getChildCount() == 4;
    for (Term element : listed) {
      addKeys(element, keys);
      sets = onlyDeclares ? sets : GroupBy.product(sets, setsOf(element));
    }
    if (clause.groupingSets() != null) {
      List<List<Term>> alternatives = new ArrayList<>();
      for (Term element : terms.expressions(clause.groupingSets().expressions())) {
        addKeys(element, keys);
        alternatives.addAll(setsOf(element));
      }
      sets = GroupBy.product(sets, alternatives);
    }
    return new GroupBy(keys, sets, true);
  }

  private static boolean isRollupOrCube(Term term) {
    return term instanceof Term.Apply call
        && (call.function().equals("rollup") || call.function().equals("cube"));
  }

  private static void addKeys(Term element, List<Term> keys) {
    (isRollupOrCube(element) ? element.parts() : List.of(element))
        .forEach(part -> keys.addAll(CallReader.elements(part)));
  }

  private static List<List<Term>> setsOf(Term element) {
    if (!isRollupOrCube(element)) {
      return List.of(CallReader.elements(element));
    }
    List<List<Term>> elements = Lists.map(element.parts(), CallReader::elements);
    return ((Term.Apply) element).function().equals("rollup")
        ? GroupBy.rollup(elements)
        : GroupBy.cube(elements);
  }
}
