package io.spindle.shuffle.protocol;

/** Names what is spoken after the handshake. Both ends must give the same name and version. */
public final class Protocol {
  private final String name;
  private final int version;

  public Protocol(String name, int version) {
    this.name = name;
    this.version = version;
  }

  @Override
  public String toString() {
    return name + "/" + version;
  }
}
