package io.spindle.storage;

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
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.jspecify.annotations.Nullable;

/** Any file system that Hadoop knows. */
record HadoopStore(Configuration configuration) implements Store {
  private FileSystem systemOf(String location) throws IOException {
    return new Path(location).getFileSystem(configuration);
  }

  String qualify(String location) throws IOException {
    return systemOf(location).makeQualified(new Path(location)).toString();
  }

  List<String> glob(String pattern) throws IOException {
    FileStatus[] found = systemOf(pattern).globStatus(new Path(pattern));
    return found == null
        ? List.of()
        : Arrays.stream(found).map(each -> each.getPath().toString()).toList();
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
    try (org.apache.hadoop.fs.FSDataOutputStream stream =
        system.create(new Path(temporary), false)) {
      stream.write(content);
      if (stream.hasCapability("hsync")) {
        stream.hsync();
      }
    }
    if (system.rename(new Path(temporary), new Path(file))) {
      return true;
    }
    system.delete(new Path(temporary), false);
    if (!system.exists(new Path(file))) {
      throw new IOException("Could not move " + temporary + " to " + file + ".");
    }
    return false;
  }

  @Override
  public void makeFolder(String folder) throws IOException {
    if (!systemOf(folder).mkdirs(new Path(folder))) {
      throw new IOException("Could not create the folder " + folder + ".");
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    if (!systemOf(from).rename(new Path(from), new Path(to))) {
      throw new IOException("Could not move " + from + " to " + to + ".");
    }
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
