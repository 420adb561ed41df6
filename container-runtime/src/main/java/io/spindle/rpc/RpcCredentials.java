package io.spindle.rpc;

/** What both ends of a connection must hold. The secret never goes over the wire. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and the array is never printed.
public record RpcCredentials(String applicationId, byte[] secret) {
  public RpcCredentials {
    if (secret.length == 0) {
      throw new IllegalArgumentException("The secret of " + applicationId + " is empty");
    }
  }

  @Override
  public String toString() {
    return "credentials of " + applicationId;
  }
}
