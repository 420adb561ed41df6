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
  private final List<Integer> mapIndexes = new ArrayList<>();
  private final PartStream stream;
  private long storedBytes;
  private int current = -1;
  private Frames frames = () -> null;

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
    if (size > 0) {
      mapIndexes.add(mapIndex);
      parts.add(
          new BlockPart(
              output.location(), MapOutput.fileName(shuffleId, output.taskId()), partition, size));
      storedBytes += size;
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
  public List<byte[]> samples() {
    return List.copyOf(samplesByExecutor.values());
  }

  @Override
  public @Nullable ByteReader next() {
    try {
      ByteReader frame = frames.next();
      while (frame == null && current + 1 < parts.size()) {
        frames = open(++current);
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

  private Frames open(int index) {
    BlockPart part = parts.get(index);
    boolean remote = !transfer.isLocal(part.location());
    Chunks chunks = stream.part(index);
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
    int failed = current;
    boolean unreachable = false;
    if (cause instanceof BlockFetchException fetch) {
      BlockSlice slice = fetch.slice();
      unreachable = slice == null;
      // One request asks for several map outputs, and fails as a whole.
      for (int i = current; slice != null && i < parts.size(); i++) {
        failed = parts.get(i).name().equals(slice.name()) ? i : failed;
      }
    }
    int mapIndex = mapIndexes.get(failed);
    String reason =
        "Cannot read the output of map task %d of shuffle %d from %s: %s"
            .formatted(
                mapIndex,
                shuffleId,
                parts.get(failed).location().host(),
                requireNonNull(cause).getMessage());
    long mapTaskId = requireNonNull(outputs.get(mapIndex)).taskId();
    return task.abandon(
        new FetchFailedException(
            new TaskEnd.FetchFailed(shuffleId, mapIndex, mapTaskId, unreachable, reason), cause));
  }
}
