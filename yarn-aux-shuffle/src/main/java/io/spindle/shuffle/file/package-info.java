/**
 * Block files on local disk: map output, disk-cached blocks and broadcast pieces. The bytes inside
 * are opaque here; the engine frames and checksums them.
 *
 * <p>Start at {@link io.spindle.shuffle.file.BlockFiles}, which reads, and {@link
 * io.spindle.shuffle.file.BlockIndex}, which holds the format. The package starts no threads, and
 * its readers may be shared between threads. It depends on the JDK alone.
 */
@NullMarked
package io.spindle.shuffle.file;

import org.jspecify.annotations.NullMarked;
