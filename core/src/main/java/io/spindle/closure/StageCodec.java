package io.spindle.closure;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.JavaSerialization;
import io.spindle.codec.PieceOutput;
import io.spindle.codec.RecordCodec;
import io.spindle.lineage.CachedOnlyNode;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.StageWork;
import io.spindle.pipeline.Shareable;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.invoke.SerializedLambda;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;

/**
 * Serializes a stage's work once, for all its tasks.
 *
 * <p>As in Spark, each task gets a fresh copy of users' functions, which may keep state in them.
 * When nothing in a stage can change, nobody could tell, and the executor keeps a single copy.
 */
public final class StageCodec {
  private StageCodec() {}

  /** A stage's bytes, and whether its tasks may share what they decode to. */
  public record Encoded(List<byte[]> pieces, boolean shareable) {}

  /**
   * @param sendWithoutLineage selects persisted nodes that tasks should find in the cache
   */
  public static Encoded encode(
      StageWork<?> work, Predicate<Node<?>> sendWithoutLineage, RecordCodec codec)
      throws IOException {
    IdentityHashMap<Object, Object> standIns = new IdentityHashMap<>();
    List<Node<?>> nodes =
        Lineage.parentsFirst(
            work.node(),
            edge -> {
              if (edge instanceof Narrow && sendWithoutLineage.test(edge.parent())) {
                standIns.computeIfAbsent(
                    edge.parent(), unused -> new CachedOnlyNode<>(edge.parent()));
                return false;
              }
              return edge instanceof Narrow;
            });
    PieceOutput pieces = new PieceOutput();
    Envelope envelope = new Envelope(nodes.toArray(new Node<?>[0]), work);
    try (Stream out = new Stream(pieces, standIns, codec)) {
      // With parents written first, each node refers only backwards and the stream never recurses.
      out.writeObject(envelope);
      out.flush();
      return new Encoded(pieces.pieces(), out.shareable);
    } catch (NotSerializableException e) {
      throw Closures.explain(e, envelope, "stage", "that ends with " + work.node().callSite());
    }
  }

  /**
   * Call this on a task's thread: accumulators and broadcasts bind to the task as they are read.
   */
  public static StageWork<?> decode(List<byte[]> pieces, ClassLoader classLoader) {
    return ((Envelope)
            requireNonNull(
                JavaSerialization.read(PieceOutput.read(pieces.iterator()), classLoader)))
        .work;
  }

  /** Serialization writes fields in the order of their names. */
  private static final class Envelope implements Shareable {
    @SuppressWarnings("unused")
    private final Node<?>[] ancestry;

    private final StageWork<?> work;

    Envelope(Node<?>[] ancestry, StageWork<?> work) {
      this.ancestry = ancestry;
      this.work = work;
    }
  }

  private static final class Stream extends ObjectOutputStream {
    private final IdentityHashMap<Object, Object> standIns;
    private final RecordCodec codec;
    private boolean shareable = true;
    private boolean afterLambda;

    Stream(OutputStream target, IdentityHashMap<Object, Object> standIns, RecordCodec codec)
        throws IOException {
      super(target);
      this.standIns = standIns;
      this.codec = codec;
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
      // A lambda's first field is the array of what it captured, which the lambda does not keep.
      boolean captures = afterLambda && object.getClass() == Object[].class;
      afterLambda = object instanceof SerializedLambda;
      OuterReferences.clearUnused(object); // Partitioners and accumulators may be anonymous too.

      shareable = shareable && (captures || Immutability.isFixed(object));
      return object instanceof Carried<?> carried
          ? carried.encode(codec)
          : standIns.getOrDefault(object, object);
    }
  }
}
