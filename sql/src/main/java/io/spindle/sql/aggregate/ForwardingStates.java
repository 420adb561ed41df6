package io.spindle.sql.aggregate;

import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Vector;

/** The states of another aggregate, for one that gives its own result from them. */
public abstract class ForwardingStates implements GroupStates {
  private final GroupStates states;

  protected ForwardingStates(GroupStates states) {
    this.states = states;
  }

  @Override
  public void grow(int groupCount) {
    states.grow(groupCount);
  }

  @Override
  public void add(int[] groups, Vector[] arguments) {
    states.add(groups, arguments);
  }

  @Override
  public void merge(int[] groups, Vector[] state) {
    states.merge(groups, state);
  }

  @Override
  public Vector[] state(int[] groups) {
    return states.state(groups);
  }

  @Override
  public long bytes() {
    return states.bytes();
  }
}
