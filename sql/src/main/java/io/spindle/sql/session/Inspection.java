package io.spindle.sql.session;

import io.spindle.sql.file.FileTable;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.support.DeepStack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Questions that users ask about whole plans. */
public final class Inspection {
  private Inspection() {}

  public static Set<String> inputFiles(Plan plan) {
    Set<String> files = new LinkedHashSet<>();
    Deque<Plan> pending = new ArrayDeque<>(List.of(plan));
    while (!pending.isEmpty()) {
      Plan next = pending.pop();
      pending.addAll(next.children());
      if (next instanceof Scan scan && scan.table() instanceof FileTable table) {
        files.addAll(table.inputFiles());
      }
    }
    return files;
  }

  public static Plan canonical(Plan plan) {
    return DeepStack.callIf(true, () -> Plans.canonical(plan));
  }
}
