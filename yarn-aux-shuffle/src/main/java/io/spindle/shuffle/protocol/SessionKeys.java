package io.spindle.shuffle.protocol;

import io.netty.channel.Channel;
import io.netty.util.AttributeKey;

/** Keys that only the two ends of one connection have. The {@link Handshake} leaves them on it. */
public final class SessionKeys {
  static final AttributeKey<SessionKeys> ATTRIBUTE =
      AttributeKey.valueOf(SessionKeys.class, "keys");

  private final byte[] sending;
  private final byte[] receiving;

  SessionKeys(byte[] sending, byte[] receiving) {
    this.sending = sending;
    this.receiving = receiving;
  }

  public static SessionKeys of(Channel authenticated) {
    return authenticated.attr(ATTRIBUTE).get();
  }

  public byte[] sending() {
    return sending.clone();
  }

  public byte[] receiving() {
    return receiving.clone();
  }
}
