package io.spindle.container;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.security.Credentials;

/**
 * The secret that an application's connections prove. It travels only in Hadoop's credentials,
 * because YARN copies a container's command and environment into its logs.
 */
public final class ApplicationSecret {
  private static final Text ALIAS = new Text("spindle.secret");
  private static final int LENGTH = 32;

  private ApplicationSecret() {}

  /** Makes a new secret and adds it to {@code credentials}. */
  public static byte[] generateInto(Credentials credentials) {
    byte[] secret = new byte[LENGTH];
    new SecureRandom().nextBytes(secret);
    credentials.addSecretKey(ALIAS, secret);
    return secret;
  }

  public static byte[] from(Credentials credentials) {
    return requireNonNull(credentials.getSecretKey(ALIAS), "The credentials hold no secret");
  }

  /** Reads the token file directly, since a Hadoop login is slow and many tasks never need one. */
  public static Credentials containerCredentials() throws IOException {
    Path file = Path.of(ContainerEnvironment.variable("HADOOP_TOKEN_FILE_LOCATION"));
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      Credentials credentials = new Credentials();
      credentials.readTokenStorageStream(in);
      return credentials;
    }
  }
}
