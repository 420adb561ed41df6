package io.spindle.application;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.conf.Setting;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * The writes that must not happen twice, such as appends, of every attempt that YARN has made at
 * this application. Each attempt runs the program from its start.
 */
public final class WriteHistory {
  public static final Setting<Optional<String>> DIRECTORY =
      Setting.text("spindle.driver.writeHistory")
          .doc("Set by the launcher in cluster mode: where each attempt notes its appends.")
          .optional();
  public static final Setting<Integer> ATTEMPT =
      Setting.integer("spindle.driver.attempt")
          .doc("Set by the launcher in cluster mode: which attempt of the application this is.")
          .defaultValue("1");
  static final Setting<Boolean> REPEATS =
      Setting.flag("spindle.driver.repeatAppends")
          .doc("Whether a restarted program may append to a table again, as it would on Spark.")
          .defaultValue("false");

  private final Storage storage;
  private final Optional<String> directory;
  private final int attempt;

  public WriteHistory(HadoopAccess hadoop) {
    this.storage = new Storage(hadoop, Map.of());
    this.directory =
        hadoop.settings().get(DIRECTORY).filter(any -> !hadoop.settings().get(REPEATS));
    this.attempt = hadoop.settings().get(ATTEMPT);
  }

  /**
   * Notes a write just before it commits, and fails if one of an earlier attempt is in its target.
   *
   * @param witness by which to find out later whether this write is still there
   */
  public void add(String target, String witness, Predicate<String> isPresent) {
    for (Entry note : earlier(target)) {
      byte[] content = storage.readIfPresent(note.location());
      if (content != null && content.length > 0 && isPresent.test(new String(content, UTF_8))) {
        throw new SpindleException(
            ErrorCode.COMMIT_FAILED,
            "YARN has restarted this application, whose earlier attempt has already written to %s, and doing so again would repeat those rows. Submit only what is left to do, or set %s if the program is safe to repeat."
                .formatted(target, REPEATS.key()));
      }
    }
    if (directory.isPresent()) {
      storage.makeFolder(folderOf(target));
      storage.write(
          Locations.child(folderOf(target), attempt + "-" + UUID.randomUUID()),
          witness.getBytes(UTF_8));
    }
  }

  /** After a target has been replaced whole. */
  public void forget(String target) {
    earlier(target).forEach(note -> storage.delete(note.location()));
  }

  private List<Entry> earlier(String target) {
    return directory.isEmpty() || attempt == 1
        ? List.of()
        : storage.listIfPresent(folderOf(target)).stream()
            .filter(note -> !note.name().startsWith(attempt + "-"))
            .toList();
  }

  private String folderOf(String target) {
    return Locations.child(
        storage.qualify(directory.orElseThrow()),
        UUID.nameUUIDFromBytes(target.getBytes(UTF_8)).toString());
  }
}
