package io.spindle.scheduler.data;

import io.spindle.protocol.BlockFile;
import io.spindle.protocol.Chore;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The driver's line to one executor. */
public final class ExecutorHandle {
  private final ExecutorInfo info;
  private final Consumer<ToExecutor> link;
  private final Map<Long, Consumer<@Nullable BlockFile>> orders = new LinkedHashMap<>();
  private long nextOrder;

  ExecutorHandle(ExecutorInfo info, Consumer<ToExecutor> link) {
    this.info = info;
    this.link = link;
  }

  public ExecutorInfo info() {
    return info;
  }

  public void send(ToExecutor message) {
    link.accept(message);
  }

  /** Calls {@code done} when the chore ends, or with null when the executor is lost. */
  void order(Chore chore, Consumer<@Nullable BlockFile> done) {
    orders.put(nextOrder, done);
    send(new ToExecutor.Order(nextOrder++, chore));
  }

  public void orderDone(ToDriver.OrderDone report) {
    Consumer<@Nullable BlockFile> done = orders.remove(report.orderId());
    if (done != null) {
      done.accept(report.file());
    }
  }

  public void abandonOrders() {
    for (long orderId : List.copyOf(orders.keySet())) {
      orderDone(new ToDriver.OrderDone(orderId, null));
    }
  }
}
