package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.channel.ChannelHandler;
import io.netty.handler.ssl.SslHandler;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Arrays;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.x500.X500Principal;

/**
 * A key pair that lives as long as its process, with a self-signed certificate. No authority
 * vouches for it: the {@link Handshake} does, and each end of a connection then trusts the other's
 * one certificate. So TLS needs no key store, and nobody can start it without an application's
 * secret.
 */
final class TlsIdentity {
  /** Made at first use, since most processes never need it. */
  static final TlsIdentity OF_THIS_PROCESS = generate();

  private static final int SEQUENCE = 0x30;
  private static final int INTEGER = 0x02;
  private static final int BIT_STRING = 0x03;
  private static final int OBJECT_ID = 0x06;
  private static final int UTC_TIME = 0x17;
  private static final int GENERALIZED_TIME = 0x18;

  private final byte[] certificate;
  private final KeyManager[] keys;

  private TlsIdentity(byte[] certificate, KeyManager[] keys) {
    this.certificate = certificate;
    this.keys = keys;
  }

  private static TlsIdentity generate() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(256);
      KeyPair pair = generator.generateKeyPair();
      byte[] certificate = selfSigned(pair);
      KeyStore store = emptyStore();
      store.setKeyEntry(
          "own", pair.getPrivate(), new char[0], new Certificate[] {parse(certificate)});
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, new char[0]);
      return new TlsIdentity(certificate, keys.getKeyManagers());
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException("This JVM cannot make a key for TLS", e);
    }
  }

  byte[] certificate() {
    return certificate.clone();
  }

  /** Returns the handler for a connection with the holder of {@code peerCertificate} alone. */
  ChannelHandler handler(byte[] peerCertificate, boolean client, Duration timeout)
      throws IOException {
    try {
      KeyStore store = emptyStore();
      store.setCertificateEntry("peer", parse(peerCertificate));
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys, trust.getTrustManagers(), null);
      SSLEngine engine = context.createSSLEngine();
      engine.setUseClientMode(client);
      engine.setNeedClientAuth(true);
      SslHandler handler = new SslHandler(engine);
      handler.setHandshakeTimeoutMillis(timeout.toMillis());
      return handler;
    } catch (GeneralSecurityException e) {
      throw new RefusedException("TLS cannot start: " + e.getMessage());
    }
  }

  private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
    KeyStore store =
        KeyStore.getInstance("JKS"); // PKCS 12 would spend time on stretching a password.
    store.load(null, null);
    return store;
  }

  private static Certificate parse(byte[] encoded) throws CertificateException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoded));
  }

  /** X.509 version 1 that never expires. The JDK can read certificates, but not write them. */
  private static byte[] selfSigned(KeyPair pair) throws GeneralSecurityException {
    byte[] ecdsaWithSha256 =
        der(
            SEQUENCE,
            der(OBJECT_ID, new byte[] {0x2a, (byte) 0x86, 0x48, (byte) 0xce, 0x3d, 4, 3, 2}));
    byte[] name = new X500Principal("CN=spindle").getEncoded();
    byte[] validity =
        der(
            SEQUENCE,
            der(UTC_TIME, "700101000000Z".getBytes(US_ASCII)),
            der(GENERALIZED_TIME, "99991231235959Z".getBytes(US_ASCII)));
    byte[] content =
        der(
            SEQUENCE,
            der(INTEGER, new byte[] {1}),
            ecdsaWithSha256,
            name,
            validity,
            name,
            pair.getPublic().getEncoded());
    Signature signature = Signature.getInstance("SHA256withECDSA");
    signature.initSign(pair.getPrivate());
    signature.update(content);
    return der(
        SEQUENCE, content, ecdsaWithSha256, der(BIT_STRING, new byte[] {0}, signature.sign()));
  }

  private static byte[] der(int tag, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length > 0xff) {
      out.write(0x82);
      out.write(length >> 8);
    } else if (length > 0x7f) {
      out.write(0x81);
    }
    out.write(length);
    for (byte[] part : parts) {
      out.write(part, 0, part.length);
    }
    return out.toByteArray();
  }
}
