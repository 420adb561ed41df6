package io.spindle.simulation;

import java.util.function.Consumer;
import java.util.function.Predicate;

/** One direction of a connection. It delays messages but keeps their order, until it is cut. */
final class Link<M> implements Consumer<M> {
  private final SimulatedCluster cluster;
  private final Predicate<M> mayRepeat;
  private final Consumer<M> receiver;
  private long lastArrival;
  private boolean cut;

  Link(SimulatedCluster cluster, Predicate<M> mayRepeat, Consumer<M> receiver) {
    this.cluster = cluster;
    this.mayRepeat = mayRepeat;
    this.receiver = receiver;
  }

  @Override
  public void accept(M message) {
    long now = cluster.time.wallMillis();
    lastArrival = Math.max(lastArrival, now + cluster.latency());
    int copies = cluster.mishap(0.03) && mayRepeat.test(message) ? 2 : 1;
    cluster.time.after(
        lastArrival - now,
        () -> {
          for (int copy = 0; copy < copies && !cut; copy++) {
            receiver.accept(message);
          }
        });
  }

  /** Loses what is on its way, and all that follows. */
  void cut() {
    cut = true;
  }
}
