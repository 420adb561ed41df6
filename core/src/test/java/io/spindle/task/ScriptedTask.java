package io.spindle.task;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.ClassRegistry;
import io.spindle.codec.Codecs;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.conf.Settings;
import io.spindle.pipeline.Specializer;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** A task by itself, whose requests for memory are refused as a seed decides. */
public final class ScriptedTask implements TaskServices, ExecutorServices {
  private static final Specializer SPECIALIZER = new Specializer();
  private static final long ALWAYS_GRANTED = 16 << 10;

  private final Settings settings = new Settings(Map.of());
  private final Codecs codecs =
      new Codecs(settings, getClass().getClassLoader(), new ClassRegistry());
  private final RecordCodec codec = codecs.newCodec();
  private final Path directory;
  private final LongPredicate grants;
  private int files;

  /** What a test does as a task. */
  public interface Body<R> {
    R run(TaskScope task) throws Exception;
  }

  private ScriptedTask(Path directory, LongPredicate grants) {
    this.directory = directory;
    this.grants = grants;
  }

  public static <R> R withAmpleMemory(Path directory, Body<R> body) throws Exception {
    return new ScriptedTask(directory, bytes -> true).run(body);
  }

  /**
   * Requests are refused beyond a limit, and now and then below it, as when other tasks come and
   * go.
   */
  public static <R> R withRefusals(Path directory, long seed, Body<R> body) throws Exception {
    SplittableRandom random = new SplittableRandom(seed);
    long limit = ALWAYS_GRANTED << random.nextInt(6);
    return new ScriptedTask(
            directory,
            bytes -> bytes <= ALWAYS_GRANTED || (bytes <= limit && random.nextInt(10) > 0))
        .run(body);
  }

  private <R> R run(Body<R> body) throws Exception {
    TaskScope task = new TaskScope(new TaskIdentity(0, 0, 0, 0, 1, 0), Map.of(), unused -> this);
    List<R> result = new ArrayList<>();
    task.run(() -> result.add(body.run(task)));
    return result.get(0);
  }

  /** Keys and values in turn, in frames of a few pairs. */
  public static Frames framesOf(List<? extends Tuple2<?, ?>> pairs, RecordCodec codec) {
    List<byte[]> frames = new ArrayList<>();
    for (int from = 0; from < pairs.size(); from += 97) {
      ByteWriter frame = new ByteWriter(64);
      for (Tuple2<?, ?> pair : pairs.subList(from, Math.min(pairs.size(), from + 97))) {
        codec.write(pair._1(), frame);
        codec.write(pair._2(), frame);
      }
      frames.add(frame.toByteArray());
    }
    return Frames.of(frames);
  }

  @Override
  public MemoryAccount openMemoryAccount() {
    return new MemoryAccount() {
      private long held;

      @Override
      public boolean tryHold(long bytes) {
        held = bytes > held && grants.test(bytes) ? bytes : held;
        return bytes <= held;
      }

      @Override
      public void shrinkTo(long bytes) {
        held = Math.min(held, bytes);
      }
    };
  }

  @Override
  public ExecutorServices executor() {
    return this;
  }

  @Override
  public RecordCodec codec() {
    return codec;
  }

  @Override
  public String id() {
    return "scripted";
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Codecs codecs() {
    return codecs;
  }

  @Override
  public Specializer specializer() {
    return SPECIALIZER;
  }

  @Override
  public Path filesDirectory() {
    return directory;
  }

  @Override
  public Path newScratchFile() {
    return directory.resolve("scratch_" + files++);
  }

  @Override
  public Object broadcast(long broadcastId, Function<InputStream, Object> decoder) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <T> Iterator<T> inputOf(int nodeId, int partition) {
    throw new UnsupportedOperationException();
  }

  @Override
  public ShuffleWriter writeShuffle(int shuffleId, int partitionCount) {
    throw new UnsupportedOperationException();
  }

  @Override
  public ShuffleInput readShuffle(int shuffleId, ShuffleSlice slice) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <T> T shared(long key, Supplier<StageValue<T>> maker) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <T> Iterator<T> cached(
      int nodeId, int partition, StorageLevel level, Computation<T> computation) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean requestCommit() {
    throw new UnsupportedOperationException();
  }
}
