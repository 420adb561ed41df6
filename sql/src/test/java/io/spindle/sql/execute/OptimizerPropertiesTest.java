package io.spindle.sql.execute;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.lineage.Node;
import io.spindle.sql.encode.RowCodec;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.optimize.Optimizer;
import io.spindle.sql.optimize.Rule;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.row.RowWriter;
import io.spindle.sql.session.RowStreams;
import io.spindle.sql.session.Session;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.LocalTable;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A random query that succeeds as it is written gives the same rows once it is optimised, whatever
 * the statistics claim.
 */
class OptimizerPropertiesTest {
  private static final StructType SCHEMA = StructType.fromDDL("k INT, v INT, z INT, s STRING");

  /** The tables keep v in a struct, of which scans are to read only that field. */
  private static final StructType STORED =
      StructType.fromDDL("k INT, p STRUCT<v: INT, w: INT>, z INT, s STRING");

  private static final StructType NARROWED =
      StructType.fromDDL("k INT, p STRUCT<v: INT>, z INT, s STRING");

  private static final List<Row> EVERY_KEY =
      IntStream.range(0, 6).mapToObj(k -> RowFactory.create(k, k, k, "" + k)).toList();

  private static SparkSession spark;

  private final Set<String> offered = new TreeSet<>();

  /** The rules that have changed a plan. */
  private final Set<String> fired = new TreeSet<>();

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().master("local[1]").getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  /** A few rows that claim to be any number. */
  private static final class Boaster implements Table {
    final List<Row> rows;
    double rowCount = 1;
    double distinct = 1;

    Boaster(List<Row> rows) {
      this.rows = rows;
    }

    @Override
    public String describe() {
      return rows.toString();
    }

    @Override
    public StructType schema() {
      return STORED;
    }

    @Override
    public boolean findsFieldsByName() {
      return true;
    }

    @Override
    public TableStatistics statistics(ScanRequest request, QueryContext context) {
      return new TableStatistics(
          rowCount,
          Lists.map(
              request.columns(), column -> new ColumnStatistics(0, distinct, distinct, 0, 8)));
    }

    @Override
    public Node<Batch> scan(ScanRequest request, QueryContext context) {
      boolean isNarrowed = Exprs.types(request.output()).contains(NARROWED.apply(1).dataType());
      StructType schema = isNarrowed ? NARROWED : STORED;
      List<Row> stored =
          Lists.map(
              rows,
              row ->
                  RowFactory.create(
                      row.get(0),
                      isNarrowed ? RowFactory.create(row.get(1)) : RowFactory.create(row.get(1), 0),
                      row.get(2),
                      row.get(3)));
      return new LocalTable(schema, new RowWriter(schema).batch(stored)).scan(request, context);
    }
  }

  @Test
  void rulesKeepTheAnswer() {
    long first = Long.getLong("seed", 0);
    long count = Long.getLong("seeds", 1000);
    List<String> differences = new ArrayList<>();
    int compared = 0;
    for (long seed = first; seed < first + count && differences.size() < 8; seed++) {
      compared += compare(seed, RandomQueries::query, differences) ? 1 : 0;
    }
    assertThat(differences).isEmpty();
    assertThat(compared).as("queries that succeed as written").isGreaterThan((int) count / 3);
    assertThat(fired).isEqualTo(offered);
  }

  /** This covers decorrelation too, which even the query as written goes through. */
  @Test
  void guardedOperandsNeverFail() {
    List<String> differences = new ArrayList<>();
    for (long seed = 0; seed < 200; seed++) {
      assertThat(compare(seed, RandomQueries::guardedQuery, differences))
          .as("seed %d", seed)
          .isTrue();
      assertThat(differences).isEmpty();
    }
  }

  /** Returns false if the query fails as written, which leaves the optimiser free. */
  private boolean compare(
      long seed, Function<RandomQueries, String> kind, List<String> differences) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    Session session =
        Sessions.open(
            spark,
            Map.of(
                "spindle.sql.batchSize",
                RandomTables.pick(random, "5", "4096"),
                "spark.sql.shuffle.partitions",
                "2"));
    List<Boaster> tables = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      tables.add(new Boaster(i == 4 ? EVERY_KEY : rows(random, i < 2 ? 0 : 1)));
      session.views().create(List.of("stored"), session.scan(tables.get(i)), true);
      session
          .views()
          .create(
              List.of("t" + i),
              Sessions.analyze(session, "SELECT k, p.v, z, s FROM stored"),
              false);
    }
    String query = kind.apply(new RandomQueries(random));
    Plan plan = Sessions.analyze(session, query).plan();
    List<String> expected;
    try {
      expected = run(session, plan, false);
    } catch (Exception e) {
      assertThat(e.toString())
          .as("seed %d: %s", seed, query)
          .containsAnyOf("DIVIDE_BY_ZERO", "CAST_INVALID_INPUT");
      return false;
    }
    for (int round = 0; round < 2; round++) {
      for (Boaster table : tables) {
        table.rowCount = Math.pow(10, random.nextInt(9));
        table.distinct = Math.max(1, table.rowCount / Math.pow(10, random.nextInt(5)));
      }
      Object actual;
      try {
        actual = run(session, plan, true);
      } catch (Exception e) {
        actual = e.toString().lines().findFirst().orElseThrow();
      }
      if (!actual.equals(expected)) {
        differences.add(
            "%nseed %d: %s%nexpected %s%n but was %s%n%s"
                .formatted(
                    seed,
                    query,
                    expected,
                    actual,
                    session.engine().explain(plan, session.settings(), false)));
        break;
      }
    }
    return true;
  }

  private static List<Row> rows(Random random, int leastKey) {
    List<Row> rows = new ArrayList<>();
    for (int count = 3 + random.nextInt(7); count > 0; count--) {
      int k = random.nextInt(leastKey, 6);
      rows.add(
          RowFactory.create(
              k > 0 && random.nextInt(8) == 0 ? null : k,
              random.nextInt(8) == 0 ? null : random.nextInt(6),
              k,
              k == 0 ? "bad" : "" + k));
    }
    return rows;
  }

  private List<String> run(Session session, Plan plan, boolean optimizes) {
    QueryContext context = new QueryContext(session.application(), session.settings());
    AttributeIds ids = session.engine().ids();
    Estimator estimator = new Estimator(context);
    List<Rule> rules =
        Lists.map(
            Lists.filter(Optimizer.rules(ids, estimator), rule -> optimizes || rule.isRequired()),
            this::checked);
    Plan prepared = new Optimizer(ids, rules).optimize(plan);
    Stages stages = new Stages(context);
    Flow flow =
        new StagePlanner(stages, estimator, ids)
            .planQuery(optimizes ? prepared : strict(prepared, ids));
    List<String> rows = new ArrayList<>();
    RowStreams.objects(
            stages.collect(flow).iterator(),
            new RowCodec(SCHEMA),
            new RowReader(session.settings()))
        .forEachRemaining(row -> rows.add(row.toString()));
    return rows.stream().sorted().toList();
  }

  /**
   * Computes both sides of each join in full, with their keys. Otherwise a query could succeed only
   * because an empty side spared the other, which depends on which is computed first.
   */
  private static Plan strict(Plan plan, AttributeIds ids) {
    return Plans.transformDeeply(
        plan,
        node -> {
          if (!(node instanceof Join join)) {
            return node;
          }
          List<Comparison> keys = JoinCondition.of(join).keys();
          return join.with(
              whole(join.left(), Lists.map(keys, Comparison::left), ids),
              whole(join.right(), Lists.map(keys, Comparison::right), ids),
              join.condition());
        });
  }

  private static Plan whole(Plan side, List<Expr> keys, AttributeIds ids) {
    List<Definition> definitions =
        Lists.map(keys, key -> new Definition(ids.fresh("key", key), key));
    return new Materialized(new Project(side, definitions, side.output()), ids.nextNumber());
  }

  /** The rule, with a check that its result still has every column that is read. */
  private Rule checked(Rule rule) {
    offered.add(rule.name());
    return new Rule(
        rule.name(),
        rule.isRequired(),
        plan -> {
          Plan rewritten = rule.rewrite().apply(plan);
          assertThat(Plans.outerReferences(rewritten)).as(rule.name()).isEmpty();
          assertThat(rewritten.output()).as(rule.name()).isEqualTo(plan.output());
          if (!rewritten.equals(plan)) {
            fired.add(rule.name());
          }
          return rewritten;
        });
  }
}
