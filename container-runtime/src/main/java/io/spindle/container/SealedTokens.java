package io.spindle.container;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Delegation tokens on their way between an application's processes. Whoever reads one can act as
 * the user, so they are encrypted whether or not the connection is.
 */
public record SealedTokens(byte[] nonce, byte[] content) {
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  public static SealedTokens seal(Credentials tokens, byte[] secret) throws IOException {
    var plain = new ByteArrayOutputStream();
    tokens.writeTokenStorageToStream(new DataOutputStream(plain));
    byte[] nonce = new byte[NONCE_BYTES];
    new SecureRandom().nextBytes(nonce);
    return new SealedTokens(nonce, crypt(Cipher.ENCRYPT_MODE, secret, nonce, plain.toByteArray()));
  }

  /** Gives the tokens to this process's user, in place of older ones for the same services. */
  public void install(byte[] secret) {
    try {
      UserGroupInformation.getLoginUser().addCredentials(open(secret));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Credentials open(byte[] secret) throws IOException {
    Credentials tokens = new Credentials();
    byte[] plain = crypt(Cipher.DECRYPT_MODE, secret, nonce, content);
    tokens.readTokenStorageStream(new DataInputStream(new ByteArrayInputStream(plain)));
    return tokens;
  }

  private static byte[] crypt(int mode, byte[] secret, byte[] nonce, byte[] input)
      throws IOException {
    try {
      Mac derivation = Mac.getInstance("HmacSHA256");
      derivation.init(new SecretKeySpec(secret, derivation.getAlgorithm()));
      var key = new SecretKeySpec(derivation.doFinal("tokens".getBytes(US_ASCII)), "AES");
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw new IOException("Cannot seal or open delegation tokens: " + e.getMessage(), e);
    }
  }
}
