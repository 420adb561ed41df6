package io.spindle.sql.file;

/** The bytes from {@code start} up to {@code end} of a file that has {@code length} in all. */
public record FileRange(String location, long length, long start, long end) {}
