package io.spindle.codec.object;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Codecs;
import io.spindle.codec.PieceOutput;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.error.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Encodes flat objects field by field, and leaves the rest to a {@link GraphCodec}. */
public final class UserObjectCodec {
  private static final int FLAT = 0;

  private final Codecs codecs;
  private final ClassPolicy policy;
  private final FlatFields fields;

  /** A stream seldom has more than a key class and a value class, so a tiny cache finds them. */
  private final @Nullable Known[] byNumber = new Known[16];

  private final IdentityHashMap<Class<?>, Known> byClass = new IdentityHashMap<>();
  private @Nullable GraphCodec graphs;
  private long graphsWritten;

  /** The shape is null unless the class is flat. */
  private record Known(int number, @Nullable Shape shape) {}

  public UserObjectCodec(Codecs codecs, ClassPolicy policy, RecordCodec values) {
    this.codecs = codecs;
    this.policy = policy;
    this.fields = new FlatFields(values);
  }

  /** Appends bytes that depend on no earlier call. */
  public void write(Object value, ByteWriter out) {
    Known known = lookUp(value.getClass());
    try {
      if (known.shape() == null) {
        int start = out.position();
        graphsWritten++;
        graphs().write(value, () -> out.streamFrom(start));
      } else {
        out.writeLow(FLAT | known.number() << 8, 3);
        fields.out = out;
        known.shape().write(value, fields);
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public long graphsWritten() {
    return graphsWritten;
  }

  public boolean isFlat(Class<?> type) {
    return lookUp(type).shape() != null;
  }

  private Known lookUp(Class<?> type) {
    Known known = byClass.get(type);
    return known != null ? known : learn(type);
  }

  private Known learn(Class<?> type) {
    ClassPolicy.Treatment treatment = policy.treatmentOf(type);
    boolean flat =
        treatment.way() == ClassPolicy.Way.FLAT
            && (!policy.usesKryo() || graphs().isByFields(type));
    Known known = flat ? new Known(codecs.numberOf(type), treatment.shape()) : new Known(-1, null);
    byClass.put(type, known);
    return known;
  }

  public Object read(byte[] bytes, int from, int length) {
    try {
      if (bytes[from] != FLAT) {
        return Unchecked.cast(graphs().read(bytes, from, length));
      }
      int number = (int) RawMemory.getUnsigned(bytes, from + 1, 2);
      Known known = byNumber[number % byNumber.length];
      if (known == null || known.number() != number) {
        known = learn(codecs.classOf(number));
        byNumber[number % byNumber.length] = known;
      }
      fields.in.moveTo(bytes, from + 3);
      return requireNonNull(known.shape()).read(fields);
    } catch (IOException | ReflectiveOperationException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Encodes one value of any size. */
  public List<byte[]> toPieces(@Nullable Object value) throws IOException {
    AtomicReference<PieceOutput> last = new AtomicReference<>();
    graphs().write(value, () -> last.updateAndGet(abandoned -> new PieceOutput()));
    return requireNonNull(last.get()).pieces();
  }

  public @Nullable Object fromPieces(InputStream pieces)
      throws IOException, ClassNotFoundException {
    return graphs().read(pieces);
  }

  /** Kryo takes a while to load, and many jobs never need it. */
  private GraphCodec graphs() {
    if (graphs == null) {
      graphs = new GraphCodec(codecs, policy);
    }
    return graphs;
  }

  /** A flat object holds no other object that would come back here, so one of these is enough. */
  private static final class FlatFields implements Shape.In, Shape.Out {
    private final RecordCodec values;
    private final ByteReader in = new ByteReader(new byte[0]);
    private ByteWriter out = new ByteWriter(0);

    FlatFields(RecordCodec values) {
      this.values = values;
    }

    @Override
    public void writeBits(long bits) {
      RecordCodec.writeLong(bits, out);
    }

    @Override
    public void writeValue(@Nullable Object value) {
      values.write(value, out);
    }

    @Override
    public long readBits() {
      return in.readSigned(in.readUnsignedByte() - Tags.LONG);
    }

    @Override
    public @Nullable Object readValue() {
      return values.read(in);
    }

    @Override
    public void created(Object value) {}
  }
}
