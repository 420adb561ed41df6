package io.spindle.shuffle.protocol;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** The Netty set-up that every Spindle server and client shares. */
public final class Sockets {
  private static final int PAGE_BYTES = 8192;
  private static final int PAGES_PER_CHUNK_LOG2 = 7;

  private Sockets() {}

  /**
   * Returns one daemon I/O thread. A group of one would do, but stopping a group starts a global
   * non-daemon thread in Netty, which delays the exit of the JVM by a second.
   */
  public static EventLoop newEventLoop(String threadName) {
    return new SingleThreadIoEventLoop(
        null, new DefaultThreadFactory(threadName, true), NioIoHandler.newFactory());
  }

  /** Returns a pool of direct memory that grows by 1 MiB, whatever the number of cores. */
  public static ByteBufAllocator newAllocator() {
    return new PooledByteBufAllocator(true, 0, 1, PAGE_BYTES, PAGES_PER_CHUNK_LOG2, 0, 0, false);
  }

  /** Returns a handler that passes on what follows each 4-byte length, and refuses long frames. */
  public static ChannelHandler newFrameDecoder(int maxFrameBytes) {
    LengthFieldBasedFrameDecoder decoder =
        new LengthFieldBasedFrameDecoder(maxFrameBytes, 0, 4, 0, 4);
    decoder.setDiscardAfterReads(1); // Otherwise a fast peer grows the buffer to megabytes.
    return decoder;
  }

  /** Binds a socket, and calls {@code onAccept} on the event loop of each new connection. */
  public static Channel listen(
      EventLoopGroup loops, String host, int port, Consumer<SocketChannel> onAccept)
      throws IOException {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channelFactory((ChannelFactory<NioServerSocketChannel>) NioServerSocketChannel::new)
            .option(ChannelOption.SO_REUSEADDR, true)
            .childOption(ChannelOption.ALLOCATOR, newAllocator())
            .childOption(ChannelOption.TCP_NODELAY, true)
            .childOption(ChannelOption.SO_KEEPALIVE, true)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    onAccept.accept(channel);
                  }
                })
            .bind(host, port)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new IOException(
          "Cannot listen on " + host + ":" + port + ": " + bound.cause(), bound.cause());
    }
    return bound.channel();
  }

  public static int port(Channel listener) {
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  /** Closes every channel of the loops and ends their threads; waits, unless called on one. */
  public static void stop(EventLoopGroup loops) {
    Future<?> unused = loops.shutdownGracefully(0, 5, SECONDS);
    for (EventExecutor loop : loops) {
      if (loop.inEventLoop()) {
        return;
      }
    }
    for (EventExecutor loop : loops) {
      loop.terminationFuture().awaitUninterruptibly(5, SECONDS);
    }
  }
}
