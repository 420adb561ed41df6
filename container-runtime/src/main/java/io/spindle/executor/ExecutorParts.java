package io.spindle.executor;

import io.spindle.block.BlockTransfer;
import io.spindle.block.LocalDisks;
import io.spindle.cache.BlockStore;
import io.spindle.cache.BroadcastStore;
import io.spindle.codec.ClassNumbers;
import io.spindle.codec.Codecs;
import io.spindle.conf.Settings;
import io.spindle.memory.MemoryLayout;
import io.spindle.memory.MemoryManager;
import io.spindle.pipeline.Specializer;
import io.spindle.protocol.Answer;
import io.spindle.protocol.DriverLink;
import io.spindle.protocol.Question;
import io.spindle.task.ExecutorServices;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of an executor that all its tasks share. */
final class ExecutorParts implements ExecutorServices {
  final DriverLink driver;
  final MemoryManager memory;
  final LocalDisks disks;
  final BlockTransfer transfer;
  final BlockStore blocks;
  final BroadcastStore broadcasts;
  final AddedFiles files;
  final HeapWatch heap = new HeapWatch();

  private final ExecutorSetup setup;
  private final Codecs codecs;
  private final Specializer specializer = new Specializer();

  ExecutorParts(ExecutorSetup setup, DriverLink driver) {
    Settings settings = setup.settings();
    this.setup = setup;
    this.driver = driver;
    this.memory = new MemoryManager(MemoryLayout.of(Runtime.getRuntime().maxMemory(), settings));
    this.disks = new LocalDisks(setup.localDirs(), setup.info().blocks());
    this.transfer = new BlockTransfer(disks, setup.blockClient(), settings, setup.info().cores());
    this.files = new AddedFiles(setup.filesDirectory(), setup.userClasses());
    this.codecs = new Codecs(settings, files.classLoader(), new DriverClassNumbers(driver));
    this.blocks = new BlockStore(memory, disks, driver, codecs);
    this.broadcasts = new BroadcastStore(disks, transfer, driver, memory, blocks);
  }

  @Override
  public String id() {
    return setup.info().id();
  }

  @Override
  public Settings settings() {
    return setup.settings();
  }

  @Override
  public Codecs codecs() {
    return codecs;
  }

  @Override
  public Specializer specializer() {
    return specializer;
  }

  @Override
  public Path filesDirectory() {
    return setup.filesDirectory();
  }

  @Override
  public Path newScratchFile() {
    return disks.newScratchFile();
  }

  @Override
  public @Nullable Object broadcast(
      long broadcastId, Function<InputStream, @Nullable Object> decoder) {
    return broadcasts.get(broadcastId, decoder);
  }

  private record DriverClassNumbers(DriverLink driver) implements ClassNumbers {
    @Override
    public int numberOf(String className) {
      return ((Answer.Int) driver.ask(new Question.ClassNumber(className))).value();
    }

    @Override
    public String nameOf(int number) {
      return ((Answer.Text) driver.ask(new Question.ClassName(number))).value();
    }
  }
}
