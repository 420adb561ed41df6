package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Admits a client that proves it holds an application's secret; the first handler of a channel. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
public final class ServerHandshake extends Handshake {
  private static final Logger LOG = LoggerFactory.getLogger(ServerHandshake.class);
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  /** How to check, and then serve, the clients of one application. */
  public static final class Admission {
    private final byte[] secret;
    private final Runnable install;

    /** {@code install} adds the protocol's handlers to the end of the channel's pipeline. */
    public Admission(byte[] secret, Runnable install) {
      this.secret = secret;
      this.install = install;
    }
  }

  /** Looks up the application that a client claims to belong to. */
  public interface Admissions {
    @Nullable Admission find(String applicationId);
  }

  private final Protocol protocol;
  private final Admissions admissions;
  private String applicationId = "";
  private @Nullable Admission claimed;
  private byte[] clientCertificate = {};

  public ServerHandshake(Protocol protocol, Admissions admissions) {
    super(TIMEOUT);
    this.protocol = protocol;
    this.admissions = admissions;
  }

  @Override
  void onFrame(ChannelHandlerContext context, byte type, byte[] body) throws IOException {
    expect(claimed == null ? HELLO : PROOF, type);
    if (claimed == null) {
      ByteBuf hello = Unpooled.wrappedBuffer(transcribe(body));
      claimed = readHello(hello);
      clientCertificate = certificateIn(hello);
      send(context, CHALLENGE, transcribe(introduction(clientCertificate.length > 0)));
    } else if (MessageDigest.isEqual(body, proof(claimed.secret, "client"))) {
      if (clientCertificate.length > 0) {
        context
            .pipeline()
            .addLast(TlsIdentity.OF_THIS_PROCESS.handler(clientCertificate, false, TIMEOUT));
      }
      send(context, PROOF, proof(claimed.secret, "server"));
      leaveKeys(context, claimed.secret, "server", "client");
      succeed(context, claimed.install);
    } else {
      throw new RefusedException("wrong secret for " + applicationId);
    }
  }

  private Admission readHello(ByteBuf hello) throws RefusedException {
    String spoken = WireText.read(hello);
    if (!spoken.equals(protocol.toString())) {
      throw new RefusedException(
          String.format(
              "the client speaks %s and the server %s; check the port, and that both come from one Spindle release",
              spoken, protocol));
    }
    applicationId = WireText.read(hello);
    Admission admission = admissions.find(applicationId);
    if (admission == null) {
      throw new RefusedException(applicationId + " is not registered with this server");
    }
    return admission;
  }

  @Override
  void onFailure(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof RefusedException) {
      String reason = WireText.printable(String.valueOf(cause.getMessage()));
      LOG.warn("Refused {}: {}", context.channel().remoteAddress(), reason);
      send(context, REFUSAL, reason.getBytes(UTF_8)).addListener(ChannelFutureListener.CLOSE);
    } else {
      LOG.debug("No handshake with {}", context.channel().remoteAddress(), cause);
      context.close();
    }
  }
}
