/**
 * Changes the files of a folder as one step. Writers start at {@link Transaction}, and readers at
 * {@link Snapshot}.
 *
 * <p>A writer stages its files, takes the folder's lock, writes a {@link Journal}, and renames the
 * lock. That rename is the commit point. Before it no file of the table has changed, so taking the
 * lock from a stalled writer undoes everything. After it the journal is only ever carried forward,
 * by steps that anyone may repeat, however late. Nothing therefore depends on knowing whether a
 * writer is dead.
 */
@NullMarked
package io.spindle.storage.commit;

import org.jspecify.annotations.NullMarked;
