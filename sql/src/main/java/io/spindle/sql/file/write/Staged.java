package io.spindle.sql.file.write;

/**
 * A finished file in the staging folder.
 *
 * @param folder its partition's path below the target, or empty
 * @param finalName its name there
 */
record Staged(String stagedName, String folder, String finalName) {
  /** As text, which has a direct codec. No name holds a line break, since those are escaped. */
  String encode() {
    return String.join("\n", stagedName, folder, finalName);
  }

  static Staged decode(String text) {
    String[] parts = text.split("\n", -1);
    return new Staged(parts[0], parts[1], parts[2]);
  }
}
