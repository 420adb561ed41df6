/**
 * Decides which containers to ask for, use and give back. Start at {@link Allocator}, a state
 * machine with no thread or I/O of its own. The driver speaks to it in {@link ToAllocator} and
 * {@link FromAllocator} messages, since in client mode they are in different processes.
 */
@NullMarked
package io.spindle.yarn.allocator;

import org.jspecify.annotations.NullMarked;
