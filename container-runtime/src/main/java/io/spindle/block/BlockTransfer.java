package io.spindle.block;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.spill.Chunks;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads block files: straight from disk on this node, and through a block server from others. */
public final class BlockTransfer {
  public static final Setting<Bytes> MAX_IN_FLIGHT =
      Setting.bytes("spark.reducer.maxSizeInFlight", Bytes.MIB)
          .alsoKnownAs("spark.reducer.maxMbInFlight")
          .doc(
              "The most that a task fetches ahead of what it reads; never more than a sixteenth of its share of the heap.")
          .check(size -> size.count() >= 1024, "it must be at least 1k")
          .defaultValue("48m");

  private final LocalDisks disks;
  private final @Nullable BlockClient client;
  private final long maxInFlight;

  /**
   * @param client null if there are no other nodes
   */
  public BlockTransfer(
      LocalDisks disks, @Nullable BlockClient client, Settings settings, int cores) {
    this.disks = disks;
    this.client = client;
    this.maxInFlight =
        Math.min(
            settings.get(MAX_IN_FLIGHT).count(), Runtime.getRuntime().maxMemory() / 16 / cores);
  }

  public boolean hasPeers() {
    return client != null;
  }

  public boolean isLocal(BlockLocation location) {
    return location.node().equals(disks.location().node());
  }

  /**
   * Starts reading {@code parts}, which must be read in this order.
   *
   * @param checkNotKilled called while waiting for the network
   */
  public PartStream open(List<BlockPart> parts, Runnable checkNotKilled) {
    return new PartStream(this, parts, maxInFlight, checkNotKilled);
  }

  public Chunks read(BlockFile file, Runnable checkNotKilled) {
    return open(List.of(BlockPart.wholeOf(file)), checkNotKilled).part(0);
  }

  byte[] readLocal(BlockSlice slice) throws IOException {
    return disks.files().read(slice);
  }

  CompletableFuture<List<byte[]>> fetch(String host, int port, List<BlockSlice> slices) {
    return requireNonNull(client, "This executor has no peers.").fetch(host, port, slices);
  }
}
