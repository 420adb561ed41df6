package io.spindle.storage;

import static org.apache.hadoop.fs.Options.CreateFileOptionKeys.FS_OPTION_CREATE_CONDITIONAL_OVERWRITE;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Any file system that Hadoop knows. */
record HadoopStore(Configuration configuration) implements Store {
  private FileSystem systemOf(String location) throws IOException {
    return new Path(location).getFileSystem(configuration);
  }

  String qualify(String location) throws IOException {
    return systemOf(location).makeQualified(new Path(location)).toString();
  }

  List<String> glob(String pattern, boolean onlyFolders) throws IOException {
    FileStatus[] found = systemOf(pattern).globStatus(new Path(pattern));
    return found == null
        ? List.of()
        : Arrays.stream(found)
            .filter(each -> !onlyFolders || each.isDirectory())
            .map(each -> each.getPath().toString())
            .toList();
  }

  @Override
  public @Nullable Entry find(String location) throws IOException {
    try {
      FileSystem system = systemOf(location);
      FileStatus status = system.getFileStatus(new Path(location));
      return entryOf(
          location,
          status,
          status.isFile() ? system.getFileBlockLocations(status, 0, status.getLen()) : null);
    } catch (FileNotFoundException absent) {
      return null;
    }
  }

  @Override
  public List<Entry> list(String folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (RemoteIterator<LocatedFileStatus> found =
            systemOf(folder).listLocatedStatus(new Path(folder));
        found.hasNext(); ) {
      LocatedFileStatus status = found.next();
      entries.add(
          entryOf(
              Locations.child(folder, status.getPath().getName()),
              status,
              status.getBlockLocations()));
    }
    return entries;
  }

  private static Entry entryOf(
      String location, FileStatus status, BlockLocation @Nullable [] located) throws IOException {
    List<Entry.Block> blocks = new ArrayList<>();
    for (BlockLocation block : located == null ? new BlockLocation[0] : located) {
      // Object stores answer "localhost", which says nothing.
      List<String> hosts =
          Arrays.stream(block.getHosts()).filter(host -> !host.equals("localhost")).toList();
      blocks.add(new Entry.Block(block.getOffset(), block.getOffset() + block.getLength(), hosts));
    }
    return new Entry(
        location, status.isDirectory(), status.getLen(), status.getModificationTime(), blocks);
  }

  @Override
  public FileInput open(String file) throws IOException {
    return new Input(systemOf(file).open(new Path(file)));
  }

  @Override
  public OutputStream create(String file) throws IOException {
    return systemOf(file).create(new Path(file), false);
  }

  @Override
  public boolean publish(String file, String temporary, byte[] content) throws IOException {
    FileSystem system = systemOf(file);
    if (system.hasPathCapability(new Path(file), FS_OPTION_CREATE_CONDITIONAL_OVERWRITE)) {
      return put(file, content);
    }
    try (org.apache.hadoop.fs.FSDataOutputStream stream =
        system.create(new Path(temporary), false)) {
      stream.write(content);
      if (stream.hasCapability("hsync")) {
        stream.hsync();
      }
    }
    if (!system.exists(new Path(file)) && system.rename(new Path(temporary), new Path(file))) {
      return true;
    }
    system.delete(new Path(temporary), false);
    return holds(file, content, new IOException("Could not create " + file + "."));
  }

  /** An object store has no atomic rename, but an object appears whole, and can be conditional. */
  private boolean put(String file, byte[] content) throws IOException {
    FSDataOutputStreamBuilder<?, ?> builder = systemOf(file).createFile(new Path(file));
    builder.overwrite(false);
    builder.must(FS_OPTION_CREATE_CONDITIONAL_OVERWRITE, true);
    try (OutputStream stream = builder.build()) {
      stream.write(content);
    } catch (IOException e) {
      return holds(file, content, e);
    }
    return true;
  }

  /** After a refusal, which may be that of a repeated request, tells whose file is there. */
  private boolean holds(String file, byte[] content, IOException refusal) throws IOException {
    Entry found = find(file);
    if (found == null) {
      throw refusal;
    }
    try (FileInput input = open(file)) {
      return Arrays.equals(input.read(0, Math.toIntExact(found.length())), content);
    }
  }

  @Override
  public void makeFolder(String folder) throws IOException {
    if (!systemOf(folder).mkdirs(new Path(folder))) {
      throw new IOException("Could not create the folder " + folder + ".");
    }
  }

  @Override
  public void shareLike(String folder, String model) throws IOException {
    // Other file systems answer from made-up permissions.
    if (systemOf(folder) instanceof DistributedFileSystem hdfs) {
      FsPermission wanted = hdfs.getFileStatus(new Path(model)).getPermission();
      if ((wanted.toShort() & SHARED) != 0 && isOwn(folder)) {
        hdfs.setPermission(new Path(folder), wanted);
      }
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    // The usual rename puts its source inside a folder that is at the destination.
    FileSystem system = systemOf(from);
    if (system instanceof DistributedFileSystem hdfs) {
      hdfs.rename(new Path(from), new Path(to), Options.Rename.NONE);
    } else if (exists(to)) {
      throw new FileAlreadyExistsException(to);
    } else if (!system.rename(new Path(from), new Path(to))) {
      throw new IOException("Could not move " + from + " to " + to + ".");
    }
  }

  @Override
  public boolean exists(String location) throws IOException {
    return systemOf(location).exists(new Path(location));
  }

  @Override
  public void checkWritable(String folder) throws IOException {
    // Other file systems answer from made-up permissions.
    if (systemOf(folder) instanceof DistributedFileSystem hdfs) {
      hdfs.access(new Path(folder), FsAction.WRITE);
    }
  }

  @Override
  public boolean isOwn(String location) throws IOException {
    return systemOf(location)
        .getFileStatus(new Path(location))
        .getOwner()
        .equals(UserGroupInformation.getCurrentUser().getShortUserName());
  }

  @Override
  public void delete(String location, boolean recursive) throws IOException {
    systemOf(location).delete(new Path(location), recursive);
  }

  private record Input(FSDataInputStream stream) implements FileInput {
    @Override
    public void read(long position, byte[] target, int offset, int length) {
      try {
        stream.readFully(position, target, offset, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public int cheapReadBytes() {
      return 1 << 20;
    }

    @Override
    public void close() {
      try {
        stream.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
