package io.spindle.shuffle.server;

import io.netty.channel.FileRegion;
import io.netty.util.AbstractReferenceCounted;
import io.spindle.shuffle.file.OpenSlice;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;

/** A slice that Netty sends without copying. Unlike Netty's own region, it shares its file. */
final class SliceRegion extends AbstractReferenceCounted implements FileRegion {
  private final OpenSlice slice;
  private final Runnable onProgress;
  private long transferred;

  SliceRegion(OpenSlice slice, Runnable onProgress) {
    this.slice = slice;
    this.onProgress = onProgress;
  }

  @Override
  public long transferTo(WritableByteChannel target, long position) throws IOException {
    long sent = slice.transferTo(target, position);
    transferred += sent;
    onProgress.run();
    return sent;
  }

  @Override
  public long position() {
    return 0;
  }

  @Override
  public long count() {
    return slice.length();
  }

  @Override
  public long transferred() {
    return transferred;
  }

  @Override
  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // Netty's interface still demands its old spelling.
  public long transfered() {
    return transferred;
  }

  @Override
  protected void deallocate() {
    slice.close();
  }

  @Override
  public SliceRegion retain() {
    return retain(1);
  }

  @Override
  public SliceRegion retain(int increment) {
    super.retain(increment);
    return this;
  }

  @Override
  public SliceRegion touch() {
    return this;
  }

  @Override
  public SliceRegion touch(Object hint) {
    return this;
  }
}
