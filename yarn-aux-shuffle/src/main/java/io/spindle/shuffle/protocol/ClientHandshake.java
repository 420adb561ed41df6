package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Proves to a server that this end holds an application's secret, and checks that it does too. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
public final class ClientHandshake extends Handshake {
  /** Hears how a connection attempt ended: one call, on the event loop. */
  public interface Listener {
    /** Adds the protocol's handlers to the end of the channel's pipeline. */
    void onAuthenticated(Channel channel);

    /** The cause is a {@link RefusedException} if another attempt would end the same way. */
    void onFailed(Throwable cause);
  }

  private final Protocol protocol;
  private final String applicationId;
  private final byte[] secret;
  private final Duration timeout;
  private final boolean tls;
  private byte @Nullable [] serverCertificate;
  private @Nullable Listener listener;

  /** Prepares one attempt. Connecting and authenticating may each take {@code timeout}. */
  public ClientHandshake(
      Protocol protocol, String applicationId, byte[] secret, boolean tls, Duration timeout) {
    super(timeout);
    this.tls = tls;
    this.protocol = protocol;
    this.applicationId = applicationId;
    this.secret = secret;
    this.timeout = timeout;
  }

  /** Starts the attempt and returns at once. */
  public void connect(
      EventLoop loop, ByteBufAllocator allocator, String host, int port, Listener listener) {
    this.listener = listener;
    ChannelFutureListener reportFailure =
        connected -> {
          if (!connected.isSuccess()) {
            listener.onFailed(connected.cause());
          }
        };
    new Bootstrap()
        .group(loop)
        .channelFactory((ChannelFactory<Channel>) NioSocketChannel::new)
        .option(ChannelOption.ALLOCATOR, allocator)
        .option(ChannelOption.TCP_NODELAY, true)
        .option(ChannelOption.SO_KEEPALIVE, true)
        .option(
            ChannelOption.CONNECT_TIMEOUT_MILLIS,
            (int) Math.min(timeout.toMillis(), Integer.MAX_VALUE))
        .handler(this)
        .connect(host, port)
        .addListener(reportFailure);
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    super.channelActive(context);
    ByteBuf hello = Unpooled.buffer();
    WireText.write(hello, protocol.toString());
    WireText.write(hello, applicationId);
    send(context, HELLO, transcribe(ByteBufUtil.getBytes(hello.writeBytes(introduction(tls)))));
  }

  @Override
  void onFrame(ChannelHandlerContext context, byte type, byte[] body) throws IOException {
    if (type == REFUSAL) {
      throw new RefusedException("refused: " + new String(body, UTF_8));
    }
    expect(serverCertificate == null ? CHALLENGE : PROOF, type);
    if (serverCertificate == null) {
      serverCertificate = certificateIn(Unpooled.wrappedBuffer(transcribe(body)));
      if (tls && serverCertificate.length == 0) {
        throw new RefusedException(
            "the server does not offer TLS; install the shuffle service of the Spindle release that jobs use");
      }
      send(context, PROOF, proof(secret, "client"));
    } else if (MessageDigest.isEqual(body, proof(secret, "server"))) {
      if (tls) {
        context
            .pipeline()
            .addLast(TlsIdentity.OF_THIS_PROCESS.handler(serverCertificate, true, timeout));
      }
      leaveKeys(context, secret, "client", "server");
      succeed(context, () -> requireNonNull(listener).onAuthenticated(context.channel()));
    } else {
      throw new RefusedException("the server does not hold the secret of " + applicationId);
    }
  }

  @Override
  void onFailure(ChannelHandlerContext context, Throwable cause) {
    context.close();
    requireNonNull(listener).onFailed(cause);
  }
}
