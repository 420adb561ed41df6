package io.spindle.shuffle.protocol;

import java.nio.ByteBuffer;

/**
 * What an ApplicationMaster and the NodeManager service exchange through YARN. Both encodings are a
 * 4-byte version and then the value, in an exact-size, writable heap buffer: YARN calls {@code
 * array()} on them.
 */
public final class ServiceContract {
  /** The service's name in {@code yarn.nodemanager.aux-services}, and the key of both values. */
  public static final String NAME = "spindle_shuffle";

  private static final int VERSION = 1;
  private static final int MAX_SECRET_BYTES = 256;

  private ServiceContract() {}

  /** Encodes the service data of a container launch, which registers the application there. */
  public static ByteBuffer serviceData(byte[] secret) {
    checkSecretLength(secret.length);
    return ByteBuffer.wrap(
        ByteBuffer.allocate(4 + secret.length).putInt(VERSION).put(secret).array());
  }

  /** Decodes {@link #serviceData}, leaving the buffer as it is. */
  public static byte[] secret(ByteBuffer serviceData) {
    ByteBuffer value = value(serviceData, "service data");
    checkSecretLength(value.remaining());
    byte[] secret = new byte[value.remaining()];
    value.get(secret);
    return secret;
  }

  /** Encodes the service's metadata, which every container on the node can read. */
  public static ByteBuffer metadata(int port) {
    return ByteBuffer.wrap(ByteBuffer.allocate(8).putInt(VERSION).putInt(port).array());
  }

  /** Decodes {@link #metadata}, leaving the buffer as it is. */
  public static int port(ByteBuffer metadata) {
    ByteBuffer value = value(metadata, "metadata");
    if (value.remaining() < 4) {
      throw new IllegalArgumentException("The metadata of " + NAME + " holds no port.");
    }
    return value.getInt();
  }

  private static ByteBuffer value(ByteBuffer encoded, String what) {
    ByteBuffer in = encoded.duplicate();
    int version = in.remaining() < 4 ? 0 : in.getInt();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          String.format(
              "The %s of %s has version %d, not %d. Install the shuffle service of the Spindle release that jobs use.",
              what, NAME, version, VERSION));
    }
    return in;
  }

  private static void checkSecretLength(int length) {
    if (length == 0 || length > MAX_SECRET_BYTES) {
      throw new IllegalArgumentException(
          "A secret has 1 to " + MAX_SECRET_BYTES + " bytes, not " + length + ".");
    }
  }
}
