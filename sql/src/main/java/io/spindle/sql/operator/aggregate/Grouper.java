package io.spindle.sql.operator.aggregate;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Numbers groups. Without keys there is always one. Keys that all come from small dictionaries are
 * looked up by their ids, so that each combination is hashed only once.
 */
final class Grouper {
  private static final int MAX_COMBINATIONS = 1 << 14;

  private final KeyTable table;
  private final @Nullable BytesVector[] dictionaries;

  /** One more than the group of each combination of ids; 0 until it is met. */
  private int[] groupByCombination = new int[0];

  Grouper(List<DataType> types, int expectedGroups) {
    table = new KeyTable(types, expectedGroups);
    dictionaries = new BytesVector[types.size()];
    if (types.isEmpty()) {
      table.add(Batch.of(1));
    }
  }

  int size() {
    return table.size();
  }

  long bytes() {
    return table.bytes() + 4L * groupByCombination.length;
  }

  Batch keys() {
    return table.keys();
  }

  int[] groupsOf(Batch keys) {
    if (keys.width() == 0) {
      return new int[keys.size()];
    }
    return adoptDictionaries(keys) ? lookUpCombinations(keys) : table.add(keys);
  }

  private boolean adoptDictionaries(Batch keys) {
    long combinations = 1;
    boolean same = true;
    for (int i = 0; i < dictionaries.length; i++) {
      if (!(keys.column(i) instanceof DictionaryVector key)) {
        return false;
      }
      same &= key.dictionary() == dictionaries[i];
      combinations *= key.dictionary().size() + 1L;
      if (combinations > MAX_COMBINATIONS) {
        return false;
      }
    }
    if (!same) {
      groupByCombination = new int[(int) combinations];
      Arrays.setAll(dictionaries, i -> ((DictionaryVector) keys.column(i)).dictionary());
    }
    return true;
  }

  private int[] lookUpCombinations(Batch keys) {
    int[] combinations = new int[keys.size()];
    for (int i = 0; i < dictionaries.length; i++) {
      DictionaryVector key = (DictionaryVector) keys.column(i);
      int[] ids = key.idsWithNullLast();
      int radix = key.dictionary().size() + 1;
      for (int row = 0; row < combinations.length; row++) {
        combinations[row] = combinations[row] * radix + ids[row];
      }
    }
    int[] known = groupByCombination;
    int[] groups = new int[combinations.length];
    int anyUnknown = 0;
    for (int row = 0; row < groups.length; row++) {
      groups[row] = known[combinations[row]] - 1;
      anyUnknown |= groups[row];
    }
    return anyUnknown < 0 ? learn(keys, combinations) : groups;
  }

  private int[] learn(Batch keys, int[] combinations) {
    int[] firstRows = new int[combinations.length];
    int count = 0;
    for (int row = 0; row < combinations.length; row++) {
      if (groupByCombination[combinations[row]] == 0) {
        groupByCombination[combinations[row]] = -1;
        firstRows[count++] = row;
      }
    }
    int[] added = table.add(keys.select(Selections.trim(firstRows, count)).load());
    for (int i = 0; i < count; i++) {
      groupByCombination[combinations[firstRows[i]]] = added[i] + 1;
    }
    int[] groups = new int[combinations.length];
    Arrays.setAll(groups, row -> groupByCombination[combinations[row]] - 1);
    return groups;
  }
}
