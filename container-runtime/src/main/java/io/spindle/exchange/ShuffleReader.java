package io.spindle.exchange;

import static java.util.Objects.requireNonNull;

import io.spindle.block.BlockPart;
import io.spindle.block.BlockTransfer;
import io.spindle.block.PartStream;
import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.error.SpindleException;
import io.spindle.protocol.Answer;
import io.spindle.protocol.MapOutput;
import io.spindle.protocol.TaskEnd;
import io.spindle.shuffle.client.BlockFetchException;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.spill.Chunks;
import io.spindle.spill.FrameReader;
import io.spindle.task.Metric;
import io.spindle.task.ShuffleInput;
import io.spindle.task.ShuffleSlice;
import io.spindle.task.TaskScope;
import java.io.EOFException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a slice of a shuffle's map outputs, checking each frame before it is handed on. */
public final class ShuffleReader implements ShuffleInput {
  private final TaskScope task;
  private final BlockTransfer transfer;
  private final int shuffleId;
  private final List<@Nullable MapOutput> outputs;
  private final List<BlockPart> parts = new ArrayList<>();
  private final Map<String, byte[]> samplesByExecutor = new HashMap<>();
  private final List<Block> blocks = new ArrayList<>();
  private final PartStream stream;
  private long storedBytes;
  private long recordBytes;
  private int current = -1;
  private Frames frames = () -> null;

  /**
   * @param part its place among the parts of files; negative if it is inline
   */
  private record Block(int mapIndex, MapOutput output, int partition, int part) {}

  public ShuffleReader(
      Answer.MapOutputs shuffle, ShuffleSlice slice, BlockTransfer transfer, TaskScope task) {
    this.task = task;
    this.transfer = transfer;
    this.shuffleId = shuffle.shuffleId();
    this.outputs = shuffle.outputs();
    int endMap = Math.min(slice.endMap(), outputs.size());
    for (int partition = slice.firstPartition(); partition < slice.endPartition(); partition++) {
      for (int mapIndex = slice.firstMap(); mapIndex < endMap; mapIndex++) {
        plan(mapIndex, partition);
      }
    }
    this.stream = task.closeAtEnd(transfer.open(parts, task::checkNotKilled));
  }

  private void plan(int mapIndex, int partition) {
    MapOutput output = outputs.get(mapIndex);
    if (output == null) {
      String reason =
          "The output of map task %d of shuffle %d was lost.".formatted(mapIndex, shuffleId);
      throw task.abandon(
          new FetchFailedException(
              new TaskEnd.FetchFailed(shuffleId, mapIndex, -1, false, reason), null));
    }
    long size = output.sizes().upperBound(partition);
    recordBytes += output.recordBytes();
    if (size > 0) {
      blocks.add(new Block(mapIndex, output, partition, output.isInFile() ? parts.size() : -1));
      storedBytes += size;
      if (output.isInFile()) {
        parts.add(
            new BlockPart(
                output.location(),
                MapOutput.fileName(shuffleId, output.taskId()),
                partition,
                size));
      }
    }
    if (output.sample() != null) {
      samplesByExecutor.putIfAbsent(output.location().directory(), output.sample());
    }
  }

  @Override
  public long storedBytes() {
    return storedBytes;
  }

  @Override
  public long expectedBytes(int partitionCount) {
    return recordBytes / partitionCount;
  }

  @Override
  public List<byte[]> samples() {
    return List.copyOf(samplesByExecutor.values());
  }

  @Override
  public @Nullable ByteReader next() {
    try {
      ByteReader frame = frames.next();
      while (frame == null && current + 1 < blocks.size()) {
        frames = open(blocks.get(++current));
        frame = frames.next();
        if (frame == null) {
          throw new UncheckedIOException(
              new EOFException("it is empty, though its task wrote to it"));
        }
      }
      return frame;
    } catch (UncheckedIOException e) {
      throw failure(e.getCause());
    } catch (SpindleException corrupt) {
      throw failure(corrupt);
    }
  }

  private Frames open(Block block) {
    MapOutput.Inline inline = block.output.inline();
    if (inline != null) {
      byte[] bytes = inline.framesOf(block.partition);
      task.metrics().add(Metric.SHUFFLE_READ_BYTES, bytes.length);
      return FrameReader.of(bytes, "A map output that the driver holds");
    }
    BlockPart part = parts.get(block.part);
    boolean remote = !transfer.isLocal(part.location());
    Chunks chunks = stream.part(block.part);
    return new FrameReader(
        () -> {
          byte[] chunk = chunks.next();
          int length = chunk == null ? 0 : chunk.length;
          task.metrics().add(Metric.SHUFFLE_READ_BYTES, length);
          task.metrics().add(Metric.SHUFFLE_REMOTE_BYTES, remote ? length : 0);
          return chunk;
        },
        part);
  }

  private RuntimeException failure(@Nullable Exception cause) {
    // An interrupt closes the file under a read, through no fault of the file.
    task.checkNotKilled();
    Block failed = blocks.get(current);
    boolean unreachable = false;
    if (cause instanceof BlockFetchException fetch) {
      BlockSlice slice = fetch.slice();
      unreachable = slice == null;
      // One request asks for several map outputs, and fails as a whole.
      for (Block later : blocks.subList(current, blocks.size())) {
        if (slice != null
            && MapOutput.fileName(shuffleId, later.output.taskId()).equals(slice.name())) {
          failed = later;
        }
      }
    }
    int mapIndex = failed.mapIndex;
    String reason =
        "Cannot read the output of map task %d of shuffle %d from %s: %s"
            .formatted(
                mapIndex,
                shuffleId,
                failed.output.location().host(),
                requireNonNull(cause).getMessage());

    return task.abandon(
        new FetchFailedException(
            new TaskEnd.FetchFailed(
                shuffleId, mapIndex, failed.output.taskId(), unreachable, reason),
            cause));
  }
}
