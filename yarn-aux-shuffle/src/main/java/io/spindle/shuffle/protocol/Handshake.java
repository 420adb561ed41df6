package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.util.concurrent.ScheduledFuture;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * The framing and cryptography of a mutual challenge-response:
 *
 * <pre>
 * client: HELLO      protocol, application id, client nonce, certificate if it wants TLS
 * server: CHALLENGE  server nonce, certificate if the client sent one
 * client: PROOF      HMAC(secret, "client" + HELLO + CHALLENGE)
 * server: PROOF      HMAC(secret, "server" + HELLO + CHALLENGE)
 * </pre>
 *
 * <p>The server may send REFUSAL in place of either answer. A frame is a magic number, a type byte,
 * a 2-byte length and the body. This framing, REFUSAL and the first field of HELLO must never
 * change: they are how different releases tell each other that they differ.
 *
 * <p>The proofs cover the certificates. If there are any, TLS starts right after the last proof.
 *
 * <p>No byte passes to later handlers until the handshake has succeeded and removed itself.
 */
abstract class Handshake extends ByteToMessageDecoder {
  static final byte HELLO = 1;
  static final byte CHALLENGE = 2;
  static final byte PROOF = 3;
  static final byte REFUSAL = 4;
  static final int NONCE_BYTES = 32;

  private static final int MAGIC = 0x53504e44; // "SPND"
  private static final int HEADER_BYTES = 7;
  private static final int MAX_BODY_BYTES = 1024;
  private static final String ALGORITHM = "HmacSHA256";
  private static final SecureRandom RANDOM = new SecureRandom();

  private final Duration timeout;
  private final ByteArrayOutputStream transcript = new ByteArrayOutputStream();
  private @Nullable ScheduledFuture<?> deadline;
  private boolean over;

  Handshake(Duration timeout) {
    this.timeout = timeout;
  }

  abstract void onFrame(ChannelHandlerContext context, byte type, byte[] body) throws IOException;

  /** Called at most once, and must close the channel. */
  abstract void onFailure(ChannelHandlerContext context, Throwable cause);

  @Override
  public void channelActive(ChannelHandlerContext context) {
    deadline =
        context
            .executor()
            .schedule(
                () ->
                    exceptionCaught(
                        context,
                        new SocketTimeoutException(
                            "no handshake within " + timeout.toMillis() + " ms")),
                timeout.toMillis(),
                MILLISECONDS);
  }

  @Override
  protected final void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (over) {
      in.skipBytes(in.readableBytes());
      return;
    }
    if (in.readableBytes() < HEADER_BYTES) {
      return;
    }
    int start = in.readerIndex();
    int length = in.getUnsignedShort(start + 5);
    try {
      if (in.getInt(start) != MAGIC || length > MAX_BODY_BYTES) {
        throw new RefusedException("the other end does not speak a Spindle protocol");
      }
      if (in.readableBytes() >= HEADER_BYTES + length) {
        byte[] body = new byte[length];
        in.skipBytes(HEADER_BYTES).readBytes(body);
        onFrame(context, in.getByte(start + 4), body);
      }
    } catch (IOException | RuntimeException e) {
      exceptionCaught(context, e);
    }
  }

  @Override
  public final void channelInactive(ChannelHandlerContext context) {
    exceptionCaught(context, new EOFException("the connection closed during the handshake"));
  }

  @Override
  public final void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (!over) {
      end();
      onFailure(context, cause);
    }
  }

  /** Steps aside for the handlers that {@code install} adds, which get any bytes left over. */
  final void succeed(ChannelHandlerContext context, Runnable install) {
    install.run();
    end();
    context.pipeline().remove(this);
  }

  /** The proofs cross the network, so the keys are made under other labels than theirs. */
  final void leaveKeys(ChannelHandlerContext context, byte[] secret, String role, String peer) {
    context
        .channel()
        .attr(SessionKeys.ATTRIBUTE)
        .set(new SessionKeys(proof(secret, "key of " + role), proof(secret, "key of " + peer)));
  }

  private void end() {
    over = true;
    if (deadline != null) {
      deadline.cancel(false);
    }
  }

  static ChannelFuture send(ChannelHandlerContext context, byte type, byte[] body) {
    int length = Math.min(body.length, MAX_BODY_BYTES); // Only a refusal's text can be longer.
    ByteBuf frame = context.alloc().buffer(HEADER_BYTES + length);
    return context.writeAndFlush(
        frame.writeInt(MAGIC).writeByte(type).writeShort(length).writeBytes(body, 0, length));
  }

  static void expect(byte expected, byte type) throws RefusedException {
    if (type != expected) {
      throw new RefusedException("handshake message " + type + " came in place of " + expected);
    }
  }

  /** A nonce and, for TLS, this process's certificate. */
  static byte[] introduction(boolean tls) {
    byte[] nonce = new byte[NONCE_BYTES];
    RANDOM.nextBytes(nonce);
    return tls
        ? ByteBufUtil.getBytes(
            Unpooled.wrappedBuffer(nonce, TlsIdentity.OF_THIS_PROCESS.certificate()))
        : nonce;
  }

  /** Empty if the peer's introduction asks for no TLS. */
  static byte[] certificateIn(ByteBuf introduction) {
    return ByteBufUtil.getBytes(introduction.skipBytes(NONCE_BYTES));
  }

  /** Adds a message to what both proofs cover, and returns it. */
  final byte[] transcribe(byte[] body) {
    transcript.write(body, 0, body.length);
    return body;
  }

  /** The role keeps one side's proof from being played back as the other's. */
  final byte[] proof(byte[] secret, String role) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret, ALGORITHM));
      mac.update(role.getBytes(US_ASCII));
      return mac.doFinal(transcript.toByteArray());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This JVM cannot compute " + ALGORITHM, e);
    }
  }
}
