package io.spindle.sql.file;

/**
 * The bytes from {@code start} up to {@code end} of a file that has {@code length} in all.
 *
 * @param modified in milliseconds since 1970
 */
public record FileRange(String location, long length, long modified, long start, long end) {
  public static FileRange whole(String location, long length) {
    return new FileRange(location, length, 0, 0, length);
  }
}
