package io.spindle.sql.scope;

import io.spindle.conf.Setting;

/** The settings that decide what names mean. */
public final class AnalysisSettings {
  public static final Setting<Boolean> CASE_SENSITIVE =
      Setting.flag("spark.sql.caseSensitive")
          .doc(
              "Whether the names of columns, fields and views that differ only in case are different names.")
          .defaultValue("false");
  public static final Setting<Boolean> FAIL_AMBIGUOUS_SELF_JOIN =
      Setting.flag("spark.sql.analyzer.failAmbiguousSelfJoin")
          .doc(
              "Whether a Dataset's column that is on both sides of a join is refused. If not, it means the left one.")
          .defaultValue("true");
  public static final Setting<Integer> PIVOT_MAX_VALUES =
      Setting.integer("spark.sql.pivotMaxValues")
          .doc("The most columns that a pivot makes when it has to find the values itself.")
          .defaultValue("10000");

  private AnalysisSettings() {}
}
