package io.spindle.shuffle.protocol;

import java.io.IOException;

/** A handshake failed in a way that trying again cannot mend: version, application or secret. */
public final class RefusedException extends IOException {
  RefusedException(String reason) {
    super(reason);
  }
}
