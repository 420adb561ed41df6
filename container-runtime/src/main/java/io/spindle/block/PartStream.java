package io.spindle.block;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.spill.Chunks;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Reads parts of block files in a fixed order, fetching ahead within a bound on bytes in flight.
 * Because the order never depends on which server answers first, neither does any result.
 */
public final class PartStream implements AutoCloseable {
  private static final int LOCAL_READ_SIZE = 256 << 10;
  private static final int MAX_FETCH_SIZE = 1 << 20;

  /** What a slice in flight costs besides its bytes, so that tiny slices are bounded too. */
  private static final int SLICE_OVERHEAD = 256;

  private static final long KILL_CHECK_MILLIS = 100;

  private final BlockTransfer transfer;
  private final List<BlockPart> parts;
  private final long maxInFlight;
  private final Runnable checkNotKilled;
  private final Deque<Fetch> fetches = new ArrayDeque<>();
  private long inFlight;

  // Where the next slice to request starts.
  private int nextPart;
  private long nextOffset;

  private record Server(String host, int port) {}

  /** The slices asked of one server at once. */
  private static final class Request {
    final List<BlockSlice> slices = new ArrayList<>();
    @Nullable CompletableFuture<List<byte[]>> reply;
  }

  private record Fetch(int part, Request request, int position, int length) {}

  PartStream(
      BlockTransfer transfer, List<BlockPart> parts, long maxInFlight, Runnable checkNotKilled) {
    this.transfer = transfer;
    this.parts = parts;
    this.maxInFlight = maxInFlight;
    this.checkNotKilled = checkNotKilled;
  }

  /** The bytes of a part. Every earlier part must have been read to its end. */
  public Chunks part(int index) {
    fetchAhead();
    BlockPart part = parts.get(index);
    return transfer.isLocal(part.location()) ? new LocalPart(part) : () -> nextFetched(index);
  }

  private void fetchAhead() {
    // Refilling only when half empty makes for few, large requests.
    if (inFlight > maxInFlight / 2 || nextPart == parts.size() || !transfer.hasPeers()) {
      return;
    }
    Map<Server, Request> requests = new LinkedHashMap<>();
    int sliceSize = (int) Math.min(MAX_FETCH_SIZE, maxInFlight / 4);
    while (nextPart < parts.size() && inFlight + sliceSize + SLICE_OVERHEAD <= maxInFlight) {
      BlockPart part = parts.get(nextPart);
      if (transfer.isLocal(part.location()) || nextOffset == part.maxLength()) {
        nextPart++;
        nextOffset = 0;
        continue;
      }
      BlockSlice slice = part.slice(nextOffset, sliceSize);
      Request request =
          requests.computeIfAbsent(
              new Server(part.location().host(), part.location().port()), server -> new Request());
      fetches.add(new Fetch(nextPart, request, request.slices.size(), slice.maxLength()));
      request.slices.add(slice);
      nextOffset += slice.maxLength();
      inFlight += slice.maxLength() + SLICE_OVERHEAD;
    }
    requests.forEach(
        (server, request) ->
            request.reply = transfer.fetch(server.host(), server.port(), request.slices));
  }

  private byte @Nullable [] nextFetched(int part) throws IOException {
    Fetch fetch = fetches.peek();
    if (fetch == null || fetch.part() != part) {
      return null;
    }
    byte[] bytes = await(fetch.request()).get(fetch.position());
    fetches.remove();
    inFlight -= fetch.length() + SLICE_OVERHEAD;
    fetchAhead();
    return bytes;
  }

  private List<byte[]> await(Request request) throws IOException {
    while (true) {
      checkNotKilled.run();
      try {
        return requireNonNull(request.reply).get(KILL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillWaiting) {
        // The client has its own timeout.
      } catch (ExecutionException e) {
        throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
      } catch (InterruptedException e) {
        throw Unchecked.rethrow(e);
      }
    }
  }

  /** Drops what has been asked for and not read. */
  @Override
  public void close() {
    fetches.forEach(fetch -> requireNonNull(fetch.request().reply).cancel(false));
    fetches.clear();
  }

  private final class LocalPart implements Chunks {
    private final BlockPart part;
    private long offset;

    LocalPart(BlockPart part) {
      this.part = part;
    }

    @Override
    public byte @Nullable [] next() throws IOException {
      if (offset == part.maxLength()) {
        return null;
      }
      BlockSlice slice = part.slice(offset, LOCAL_READ_SIZE);
      byte[] bytes = transfer.readLocal(slice);
      offset = bytes.length < slice.maxLength() ? part.maxLength() : offset + bytes.length;
      return bytes;
    }
  }
}
