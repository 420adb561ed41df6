package io.spindle.lineage;

/** Each partition reads the parent's partition of the same number. */
public final class OneToOne implements Narrow {
  private final Node<?> parent;

  public OneToOne(Node<?> parent) {
    this.parent = parent;
  }

  @Override
  public Node<?> parent() {
    return parent;
  }

  @Override
  public int[] parentPartitions(int partition) {
    return new int[] {partition};
  }
}
