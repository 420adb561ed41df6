package io.spindle.shuffle.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.protocol.BlockProtocol;
import io.spindle.shuffle.protocol.ServerHandshake;
import io.spindle.shuffle.protocol.Sockets;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Listens for block fetches. Each connection can read the files of the one application it proved.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
public final class BlockServer implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(BlockServer.class);

  /** Each connection may hold some buffers and one file, so this bounds memory and descriptors. */
  private static final int MAX_CONNECTIONS = 8192;

  private static final int DISK_THREADS = 16;
  private static final int MAX_EVENT_LOOPS = 16;

  private final Applications applications;
  private final Semaphore connectionSlots = new Semaphore(MAX_CONNECTIONS);
  private final Semaphore replyBuffers = new Semaphore(Replies.SHARED_BUFFERS);
  private final Traffic traffic = new Traffic();
  private final ThreadPoolExecutor disk;
  private final EventLoopGroup loops;
  private final int port;

  private BlockServer(String bindHost, int requestedPort, Applications applications)
      throws IOException {
    this.applications = applications;
    // The queue holds at most one task per connection.
    disk =
        new ThreadPoolExecutor(
            DISK_THREADS,
            DISK_THREADS,
            60,
            SECONDS,
            new LinkedBlockingQueue<>(),
            new DefaultThreadFactory("spindle-block-disk", true));
    disk.allowCoreThreadTimeOut(true);
    loops =
        new MultiThreadIoEventLoopGroup(
            Math.min(Runtime.getRuntime().availableProcessors(), MAX_EVENT_LOOPS),
            new DefaultThreadFactory("spindle-block-server", true),
            NioIoHandler.newFactory());
    try {
      port = Sockets.port(Sockets.listen(loops, bindHost, requestedPort, this::accept));
    } catch (IOException | RuntimeException e) {
      Sockets.stop(loops);
      throw e;
    }
  }

  /** Starts serving on daemon threads. Port 0 takes any free port. */
  public static BlockServer start(String bindHost, int port, Applications applications)
      throws IOException {
    return new BlockServer(bindHost, port, applications);
  }

  public int port() {
    return port;
  }

  public Traffic traffic() {
    return traffic;
  }

  public int connectionCount() {
    return MAX_CONNECTIONS - connectionSlots.availablePermits();
  }

  private void accept(SocketChannel channel) {
    if (!connectionSlots.tryAcquire()) {
      traffic.add(Traffic.Count.CONNECTIONS_TURNED_AWAY, 1);
      LOG.warn("Turned {} away: {} connections are open", channel.remoteAddress(), MAX_CONNECTIONS);
      channel.close();
      return;
    }
    channel.closeFuture().addListener(closed -> connectionSlots.release());
    channel
        .config()
        .setRecvByteBufAllocator(
            new FixedRecvByteBufAllocator(BlockProtocol.MAX_REQUEST_BYTES).maxMessagesPerRead(1));
    channel
        .pipeline()
        .addLast(
            new ServerHandshake(
                BlockProtocol.PROTOCOL,
                id -> {
                  Application application = applications.find(id);
                  return application == null
                      ? null
                      : new ServerHandshake.Admission(
                          application.secret(), () -> serve(channel, application.files()));
                }));
  }

  private void serve(Channel channel, BlockFiles files) {
    if (channel.pipeline().get(SslHandler.class) != null) {
      channel
          .config()
          .setWriteBufferWaterMark(
              new WriteBufferWaterMark(SliceChunks.CHUNK_BYTES / 2, SliceChunks.CHUNK_BYTES));
      channel.pipeline().addLast(new ChunkedWriteHandler());
    }
    channel
        .pipeline()
        .addLast(
            Sockets.newFrameDecoder(BlockProtocol.MAX_REQUEST_BYTES),
            new RequestHandler(channel, files, disk, replyBuffers, traffic));
  }

  /** Drops every connection and frees the port. */
  @Override
  public void close() {
    Sockets.stop(loops);
    disk.shutdown();
  }
}
