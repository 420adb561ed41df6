package io.spindle.codec.object;

/** Kryo cannot return this graph as Java serialization would, so all of it must go that way. */
final class NeedsJava extends RuntimeException {
  NeedsJava() {
    super(null, null, false, false);
  }
}
