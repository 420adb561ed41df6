package io.spindle.sql.execute;

import io.spindle.backend.ExecutorShape;
import io.spindle.conf.Bytes;
import io.spindle.conf.Settings;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.exchange.Partitioning;
import io.spindle.sql.exchange.RangeSampling;
import io.spindle.sql.exchange.Slicing;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.ProjectOperator;
import io.spindle.sql.operator.Tuning;
import io.spindle.sql.operator.sort.SortOperator;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.SqlSettings;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.task.ShuffleSlice;
import java.util.ArrayList;
import java.util.List;

/** Extends stages with operators, and cuts them with exchanges, for one query. */
final class Stages {
  private static final int MAX_PARTITIONS = 10_000;

  /** More partitions than tasks are written, so that they can be grouped well afterwards. */
  private static final int PARTITIONS_PER_TASK = 4;

  static final String SCAN = "Scan";

  private final QueryContext context;
  private final QueryReport report;
  private final Tuning tuning;
  private final Slicing slicing;

  Stages(QueryContext context) {
    Settings settings = context.settings();
    ExecutorShape executor = context.application().executorShape();
    this.context = context;
    this.report = new QueryReport(context.application());
    long operatorMemory = settings.get(SqlSettings.OPERATOR_MEMORY).count();
    long slotBytes = executor.executionBytes() / executor.slots();
    this.tuning =
        new Tuning(context.batchSize(), operatorMemory, Math.min(operatorMemory, slotBytes / 3));
    this.slicing =
        new Slicing(
            Math.max(
                1,
                Math.min(
                    settings.get(AdaptiveSettings.ADVISORY_PARTITION_SIZE).count(), slotBytes / 6)),
            context.slots(),
            settings.get(AdaptiveSettings.ADAPTIVE)
                && settings.get(AdaptiveSettings.COALESCE_PARTITIONS));
  }

  QueryContext context() {
    return context;
  }

  Slicing slicing() {
    return slicing;
  }

  /** The number of partitions to write for about so much data. */
  int partitionsFor(double bytes) {
    double tasks = Math.max(context.slots(), bytes / slicing.advisoryBytes());
    return context
        .settings()
        .get(SqlSettings.SHUFFLE_PARTITIONS)
        .orElse((int) Math.min(MAX_PARTITIONS, PARTITIONS_PER_TASK * tasks));
  }

  private Node<Batch> nodeOf(Operator operator, Narrow... inputs) {
    OperatorNode node = new OperatorNode(operator, tuning, inputs);
    report.planned(node, operator);
    return node;
  }

  Flow scan(Scan scan, ScanRequest request) {
    return new Flow(
        nodeOf(
            new SourceOperator(SCAN, scan.table().describe()),
            new OneToOne(scan.table().scan(request, context))),
        scan.output());
  }

  Flow apply(Flow input, Operator operator, List<Attribute> columns) {
    return new Flow(
        nodeOf(operator, new OneToOne(input.node())),
        columns,
        input.hashedBy(),
        input.sharedBytes());
  }

  /** An operator whose second input is all of an exchange, from which it makes a shared value. */
  Flow apply(
      Flow input, Exchange whole, long sharedBytes, Operator operator, List<Attribute> columns) {
    Node<Batch> node =
        nodeOf(operator, new OneToOne(input.node()), new OperatorNode.Whole(whole.readWhole()));
    return new Flow(node, columns, input.hashedBy(), input.sharedBytes() + sharedBytes);
  }

  /** An operator over two flows with the same number of partitions. */
  Node<Batch> zip(Flow first, Flow second, Operator operator) {
    return nodeOf(operator, new OneToOne(first.node()), new OneToOne(second.node()));
  }

  /** The flow with exactly these columns, in this order. */
  Flow keep(Flow input, List<Attribute> columns) {
    return input.columns().equals(columns)
        ? input
        : apply(input, new ProjectOperator(input.columns(), List.of(), columns), columns);
  }

  Flow sort(Flow input, List<SortKey> keys, long limit) {
    return keys.isEmpty()
        ? input
        : apply(input, new SortOperator(input.columns(), keys, limit), input.columns());
  }

  Exchange run(Flow input, Partitioning partitioning, List<Expr> measuredKeys) {
    return Exchange.run(input.node(), input.columns(), partitioning, measuredKeys, context);
  }

  Exchange store(Flow input) {
    return run(input, new Partitioning.Single(), List.of());
  }

  Flow read(Exchange exchange) {
    return read(exchange, slicing.anyhow(exchange));
  }

  Flow read(Exchange exchange, List<ShuffleSlice> slices) {
    return new Flow(
        nodeOf(
            new SourceOperator(
                "Exchange",
                new Bytes(exchange.bytes())
                    + " in "
                    + slices.size()
                    + (slices.size() == 1 ? " task" : " tasks")),
            new OneToOne(exchange.read(slices))),
        exchange.columns(),
        exchange.partitioning().groupedBy(),
        0);
  }

  /** All the rows in one partition, in order. */
  Flow gather(Flow input) {
    return input.node().partitionCount() == 1
        ? input
        : new Flow(store(input).readWhole(), input.columns());
  }

  /** The rows with equal keys together; all of them, if there are no keys. */
  Flow group(Flow input, List<Expr> keys, double bytes) {
    if (keys.isEmpty()) {
      return gather(input);
    }
    return read(run(input, new Partitioning.Hash(keys, partitionsFor(bytes)), List.of()));
  }

  /**
   * Partitions that hold ascending ranges of keys; as many as suits the data if {@code count} is 0.
   */
  Flow spreadByRange(Flow input, List<SortKey> keys, int count) {
    Exchange stored = store(input);
    if (count == 0 && slicing.coalesces() && slicing.isOneTask(stored.bytes())) {
      return new Flow(stored.readWhole(), input.columns());
    }
    Flow again = read(stored);
    Partitioning ranges =
        RangeSampling.choose(
            stored,
            again.node(),
            keys,
            count > 0 ? count : partitionsFor((double) stored.bytes()),
            context);
    Exchange spread = run(again, ranges, List.of());
    return read(spread, count > 0 ? Slicing.each(ranges.count()) : slicing.byPartition(spread));
  }

  /** Runs a flow and brings its rows to the driver. */
  List<Batch> collect(Flow flow, int[] partitions) {
    List<Batch> batches = new ArrayList<>();
    for (List<byte[]> encoded :
        context.application().jobs().run(flow.node(), partitions, new EncodedBatches.Send())) {
      BatchCodec.fromBytes(encoded.iterator()).forEach(batches::add);
    }
    return batches;
  }

  List<Batch> collect(Flow flow) {
    return collect(flow, flow.node().allPartitions());
  }
}
