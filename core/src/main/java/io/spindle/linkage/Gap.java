package io.spindle.linkage;

import org.jspecify.annotations.Nullable;

/**
 * Something that a program needs and Spindle lacks.
 *
 * @param member null if it is the class itself
 * @param difference how Spindle's declaration differs; empty if there is none at all
 */
public record Gap(String owner, @Nullable Member member, String difference) {
  /** The rest of a sentence that starts with the caller's name. */
  public String describe() {
    return "calls %s, which Spindle does not support%s"
        .formatted(
            member == null ? ClassShape.javaName(owner) : member.describe(owner),
            difference.isEmpty() ? "" : " (in Spindle it " + difference + ")");
  }
}
