package io.spindle.sql.function.hash;

import static io.spindle.sql.function.bind.Builtin.takes;
import static io.spindle.sql.type.Types.BINARY;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.Cursor;
import io.spindle.sql.function.bind.ScalarFunction;
import io.spindle.sql.type.SqlErrors;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Functions that take a secret key. Their errors never show it, nor the data. */
public final class Ciphers {
  private static final int TAG_BITS = 128;
  private static final byte[] NONE = {};

  private Ciphers() {}

  /** A mode of AES. A message starts with its initialisation vector. */
  private enum Mode {
    ECB("PKCS", 0),
    CBC("PKCS", 16),
    GCM("NONE", 12);

    private final String padding;
    private final int vectorBytes;

    Mode(String padding, int vectorBytes) {
      this.padding = padding;
      this.vectorBytes = vectorBytes;
    }
  }

  public static @Nullable ScalarFunction find(String name) {
    return switch (name) {
      case "aes_encrypt" ->
          takes(BINARY, BINARY, STRING, STRING, BINARY, BINARY)
              .defaults("GCM", "DEFAULT", NONE, NONE)
              .nullable()
              .mayFail()
              .nondeterministic()
              .preparedRows(
                  site -> {
                    SecureRandom random = new SecureRandom();
                    return in -> encrypt(in, random);
                  });
      case "aes_decrypt" ->
          takes(BINARY, BINARY, STRING, STRING, BINARY)
              .defaults("GCM", "DEFAULT", NONE)
              .nullable()
              .mayFail()
              .rows(Ciphers::decrypt);
      case "try_aes_decrypt" -> Arguments::passToTrying;
      case "hmac" ->
          takes(BINARY, BINARY, STRING)
              .defaults("SHA-256")
              .nullable()
              .mayFail()
              .rows(Ciphers::hmac);
      default -> null;
    };
  }

  private static byte[] encrypt(Cursor in, SecureRandom random) {
    Mode mode = modeOf(in);
    byte[] vector = in.bytes(4);
    if (vector.length == 0) {
      vector = new byte[mode.vectorBytes];
      random.nextBytes(vector);
    } else if (vector.length != mode.vectorBytes) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.AES_IV_LENGTH",
          "The initialisation vector of %s has %d bytes, not %d.",
          mode,
          mode.vectorBytes,
          vector.length);
    }
    byte[] body = run(Cipher.ENCRYPT_MODE, mode, in.bytes(1), vector, in.bytes(5), in.bytes(0));
    return ByteBuffer.allocate(vector.length + body.length).put(vector).put(body).array();
  }

  private static byte[] decrypt(Cursor in) {
    Mode mode = modeOf(in);
    byte[] message = in.bytes(0);
    int start = Math.min(mode.vectorBytes, message.length);
    return run(
        Cipher.DECRYPT_MODE,
        mode,
        in.bytes(1),
        Arrays.copyOf(message, mode.vectorBytes),
        in.bytes(4),
        Arrays.copyOfRange(message, start, message.length));
  }

  private static Mode modeOf(Cursor in) {
    for (Mode mode : Mode.values()) {
      if (mode.name().equalsIgnoreCase(in.string(2))
          && (in.string(3).equalsIgnoreCase("DEFAULT")
              || in.string(3).equalsIgnoreCase(mode.padding))) {
        return mode;
      }
    }
    throw SqlErrors.runtime(
        "UNSUPPORTED_FEATURE.AES_MODE",
        "AES takes GCM with the padding NONE, or ECB or CBC with PKCS.");
  }

  @SuppressWarnings("InsecureCryptoUsage") // The query chooses the mode.
  private static byte[] run(
      int direction, Mode mode, byte[] key, byte[] vector, byte[] authenticated, byte[] data) {
    if (key.length != 16 && key.length != 24 && key.length != 32) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.AES_KEY_LENGTH",
          "An AES key has 16, 24 or 32 bytes, not %d.",
          key.length);
    } else if (authenticated.length > 0 && mode != Mode.GCM) {
      throw SqlErrors.runtime(
          "UNSUPPORTED_FEATURE.AES_MODE_AAD", "Only GCM takes additional authenticated data.");
    }
    AlgorithmParameterSpec parameters =
        mode == Mode.GCM
            ? new GCMParameterSpec(TAG_BITS, vector)
            : mode == Mode.CBC ? new IvParameterSpec(vector) : null;
    try {
      Cipher cipher =
          Cipher.getInstance("AES/" + mode + (mode == Mode.GCM ? "/NoPadding" : "/PKCS5Padding"));
      cipher.init(direction, new SecretKeySpec(key, "AES"), parameters);
      if (authenticated.length > 0) {
        cipher.updateAAD(authenticated);
      }
      return cipher.doFinal(data);
    } catch (GeneralSecurityException | java.security.ProviderException e) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.AES_CRYPTO_ERROR",
          "AES failed: %s Check the key and the mode, or use try_aes_decrypt to get null instead.",
          e.getMessage());
    }
  }

  private static byte[] hmac(Cursor in) {
    String algorithm = "Hmac" + in.string(2).toUpperCase(Locale.ROOT).replace("-", "");
    try {
      Mac mac = Mac.getInstance(algorithm);
      mac.init(new SecretKeySpec(in.bytes(0), algorithm));
      return mac.doFinal(in.bytes(1));
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw SqlErrors.runtime(
          "INVALID_PARAMETER_VALUE.HMAC_ALGORITHM",
          "hmac needs a key that is not empty, and MD5, SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512.");
    }
  }
}
