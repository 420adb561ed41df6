package io.spindle.monitor.history;

import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** Writes one application's log. It belongs to one thread. */
public final class LogWriter {
  /**
   * Once this much has been added, the log is rewritten without the lines that later ones replace.
   */
  private static final long MAX_GROWTH = 64 << 20;

  private final LogDirectory directory;
  private final String name;
  private final Path path;
  private FSDataOutputStream out;
  private long renewed = System.currentTimeMillis();
  private long limit = MAX_GROWTH;

  public LogWriter(LogDirectory directory, View.App app) throws IOException {
    this.directory = directory;
    this.name = LogDirectory.nameOf(app);
    this.path = directory.prepare(name + LogDirectory.UNFINISHED);
    this.out = create(path);
    out.write(LogFormat.header());
    out.write(LogFormat.lineOf(app));
    out.hflush();
  }

  private FSDataOutputStream create(Path file) throws IOException {
    FsPermission owners = new FsPermission((short) 0600);
    // In an erasure-coded file, hflush does nothing.
    return directory.fs instanceof DistributedFileSystem hdfs
        ? hdfs.createFile(file).overwrite(true).permission(owners).replicate().build()
        : FileSystem.create(directory.fs, file, owners);
  }

  /** Adds what has changed, so that it outlasts a crash. */
  public void append(Views views) throws IOException {
    if (out.getPos() > limit) {
      Path draft = path.suffix(LogDirectory.DRAFT);
      out.close();
      out = create(draft);
      LogFormat.compact(() -> directory.fs.open(path), out);
      out.hflush();
      limit = out.getPos() + Math.max(MAX_GROWTH, out.getPos());
      directory.fs.delete(path, false);
      rename(draft, path);
    }
    write(views, false);
    long now = System.currentTimeMillis();
    if (now - renewed > LogDirectory.RENEWAL.toMillis()) {
      directory.fs.setTimes(path, now, -1);
      renewed = now;
    }
  }

  private void write(Views views, boolean last) throws IOException {
    List<View> changes = views.takeUnlogged();
    for (View view : changes) {
      // A running stage's tasks would be written over and over.
      if (last
          || !(view instanceof View.Tasks)
          || views.find(View.Stage.class, view.key()).filter(stage -> stage.end() == 0).isEmpty()) {
        out.write(LogFormat.lineOf(view));
      }
    }
    if (!changes.isEmpty() && !last) {
      out.hflush();
    }
  }

  public void finish(Views views) throws IOException {
    write(views, true);
    out.close();
    rename(path, new Path(path.getParent(), name + LogDirectory.FINISHED));
  }

  private void rename(Path from, Path to) throws IOException {
    if (!directory.fs.rename(from, to)) {
      throw new IOException("Cannot rename " + from + " to " + to);
    }
  }
}
