package io.spindle.it.commit;

import static io.spindle.it.commit.Faults.SCRIPT;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Local files under the scheme "faulty", with faults. */
public final class FaultyDisk extends FilterFileSystem {
  public FaultyDisk() {
    super(new Disk());
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    return SCRIPT.perform("find", path, () -> super.getFileStatus(path));
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    return SCRIPT.perform("list", path, () -> super.listStatus(path));
  }

  @Override
  public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws IOException {
    return SCRIPT.perform("list", path, () -> super.listLocatedStatus(path));
  }

  @Override
  public FSDataInputStream open(Path path, int buffer) throws IOException {
    return SCRIPT.perform("open", path, () -> super.open(path, buffer));
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int buffer,
      short copies,
      long block,
      Progressable progress)
      throws IOException {
    return SCRIPT.create(
        path, () -> super.create(path, permission, overwrite, buffer, copies, block, progress));
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return SCRIPT.perform("rename", to, () -> super.rename(from, to));
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return SCRIPT.perform("delete", path, () -> super.delete(path, recursive));
  }

  @Override
  public boolean mkdirs(Path path, FsPermission permission) throws IOException {
    return SCRIPT.perform("mkdirs", path, () -> super.mkdirs(path, permission));
  }

  /** Without permissions, for which Hadoop would start a process each time. */
  private static final class Disk extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("faulty:///");
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      return new FileStatus(
          status.getLen(),
          status.isDirectory(),
          1,
          status.getBlockSize(),
          status.getModificationTime(),
          0,
          null,
          System.getProperty("user.name"),
          null,
          status.getPath());
    }

    @Override
    public void setPermission(Path path, FsPermission permission) {}
  }
}
