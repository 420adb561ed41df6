package io.spindle.yarn.launch;

import java.net.URI;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;

/**
 * A file that YARN puts in each container's working directory.
 *
 * @param link its name there
 */
public record StagedFile(String link, String uri, long size, long modified, Kind kind) {
  public enum Kind {
    FILE,
    ARCHIVE,
    /** An archive that a node keeps for the same user's later applications. */
    SHARED_ARCHIVE
  }

  public static StagedFile of(String link, FileStatus status, Kind kind) {
    return new StagedFile(
        link,
        status.getPath().toUri().toString(),
        status.getLen(),
        status.getModificationTime(),
        kind);
  }

  LocalResource toResource() {
    return LocalResource.newInstance(
        org.apache.hadoop.yarn.api.records.URL.fromURI(URI.create(uri)),
        kind == Kind.FILE ? LocalResourceType.FILE : LocalResourceType.ARCHIVE,
        kind == Kind.SHARED_ARCHIVE
            ? LocalResourceVisibility.PRIVATE
            : LocalResourceVisibility.APPLICATION,
        size,
        modified);
  }
}
