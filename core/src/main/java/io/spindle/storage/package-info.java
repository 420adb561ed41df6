/**
 * The few things that tables need of a file system. Start at {@link Storage}. A location is a
 * qualified Hadoop path as text, without a trailing slash. Failures are {@link
 * java.io.UncheckedIOException}s, which tells them apart from faults in a file's content.
 */
@NullMarked
package io.spindle.storage;

import org.jspecify.annotations.NullMarked;
