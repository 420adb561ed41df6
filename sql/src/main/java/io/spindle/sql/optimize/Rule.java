package io.spindle.sql.optimize;

import io.spindle.sql.plan.Plan;
import java.util.function.UnaryOperator;

/**
 * A rewrite of a whole plan that keeps its rows and the columns that are read of it.
 *
 * @param isRequired whether operators cannot run a plan that it has not seen
 */
public record Rule(String name, boolean isRequired, UnaryOperator<Plan> rewrite) {}
