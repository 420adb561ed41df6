package io.spindle.yarn.master;

import io.spindle.container.SealedTokens;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.program.Outcome;

/** What a driver in client mode tells its ApplicationMaster. */
public sealed interface ToMaster {
  record Allocate(ToAllocator message) implements ToMaster {}

  /** The context has stopped. If the program exits soon after, its outcome is the application's. */
  record ContextStopped() implements ToMaster {}

  record Tokens(SealedTokens tokens) implements ToMaster {}

  record Finish(Outcome outcome) implements ToMaster {}
}
