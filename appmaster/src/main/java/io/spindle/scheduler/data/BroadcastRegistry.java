package io.spindle.scheduler.data;

import io.spindle.protocol.Answer;
import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.Chore;
import io.spindle.protocol.Question;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The driver's copy of each broadcast, the executors that can serve its pieces, and added files.
 */
public final class BroadcastRegistry {
  private static final int SMALL_BYTES = 512 << 10;

  private final ExecutorPool executors;
  private final Map<Long, List<Piece>> broadcasts = new HashMap<>();
  private final List<ToExecutor.AddFile> files = new ArrayList<>();

  /** The holders take turns at serving. */
  private record Piece(byte[] bytes, Deque<BlockFile> holders) {}

  public BroadcastRegistry(ExecutorPool executors) {
    this.executors = executors;
  }

  public void publish(long broadcastId, List<byte[]> pieces) {
    broadcasts.put(
        broadcastId, pieces.stream().map(bytes -> new Piece(bytes, new ArrayDeque<>(1))).toList());
  }

  public void drop(long broadcastId, boolean forGood, Runnable done) {
    broadcasts.getOrDefault(broadcastId, List.of()).forEach(piece -> piece.holders().clear());
    if (forGood) {
      broadcasts.remove(broadcastId);
    }
    ExecutorPool.orderAll(executors.all(), new Chore.DropBroadcast(broadcastId), done);
  }

  public void addFile(ToExecutor.AddFile file) {
    files.add(file);
    executors.all().forEach(executor -> executor.send(file));
  }

  public void introduce(ExecutorHandle newcomer) {
    files.forEach(newcomer::send);
  }

  public Answer size(long broadcastId) {
    List<Piece> pieces = broadcasts.get(broadcastId);
    return pieces == null ? new Answer.No() : new Answer.Int(pieces.size());
  }

  public Answer piece(Question.BroadcastPiece request) {
    List<Piece> pieces = broadcasts.get(request.broadcastId());
    if (pieces == null) {
      return new Answer.Refused(
          "Broadcast " + request.broadcastId() + " was destroyed while it was being read.");
    }
    Piece piece = pieces.get(request.piece());
    // Hadoop's configuration, with its passwords, is a small broadcast. Messages are encrypted.
    boolean isSmall = pieces.size() == 1 && piece.bytes().length <= SMALL_BYTES;
    if (isSmall || !request.fromPeer() || piece.holders().isEmpty()) {
      return new Answer.Data(piece.bytes());
    }
    BlockFile holder = piece.holders().remove();
    piece.holders().add(holder);
    return new Answer.InFile(holder);
  }

  public void stored(ToDriver.PieceStored report) {
    List<Piece> pieces = broadcasts.get(report.broadcastId());
    if (pieces != null) {
      pieces.get(report.piece()).holders().addFirst(report.file());
    }
  }

  public void filesLost(Predicate<BlockLocation> where) {
    broadcasts
        .values()
        .forEach(
            pieces ->
                pieces.forEach(
                    piece -> piece.holders().removeIf(file -> where.test(file.location()))));
  }
}
