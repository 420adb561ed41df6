package io.spindle.yarn.submit;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that the user named, such as {@code lookup.txt}, {@code hdfs:///x.zip#data} or {@code
 * local:/opt/x.jar}.
 *
 * @param scheme "file" where none was given
 * @param location the text without its link
 * @param link the file's name in a container
 */
public record UserFile(String scheme, String location, String link) {
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*):/.*");

  public static UserFile parse(String text) {
    int hash = text.lastIndexOf('#');
    boolean hasLink = hash > text.lastIndexOf('/');
    String location = hasLink ? text.substring(0, hash) : text;
    Matcher scheme = SCHEME.matcher(location);
    UserFile file = new UserFile(scheme.matches() ? scheme.group(1) : "file", location, "");
    return new UserFile(
        file.scheme,
        location,
        hasLink ? text.substring(hash + 1) : new File(file.path()).getName());
  }

  /** Whether this machine has the file, or should have. */
  public boolean isLocal() {
    return scheme.equals("file") || isOnEveryNode();
  }

  public boolean isOnEveryNode() {
    return scheme.equals("local");
  }

  public Path localPath() {
    return Path.of(path()).toAbsolutePath();
  }

  public org.apache.hadoop.fs.Path hadoopPath() {
    return new org.apache.hadoop.fs.Path(isLocal() ? localPath().toUri() : uri());
  }

  /** Refuses a file of this machine that cannot be read. */
  public void requireReadable() {
    if (scheme.equals("file") && !Files.isReadable(localPath())) {
      throw missing();
    }
  }

  public SpindleException missing() {
    return new SpindleException(
        ErrorCode.INVALID_ARGUMENT,
        "%s does not exist or cannot be read. Check the path."
            .formatted(isLocal() ? localPath() : location));
  }

  private String path() {
    return SCHEME.matcher(location).matches() ? uri().getPath() : location;
  }

  /** People write both "a%20b" and "a b". */
  private URI uri() {
    try {
      return new URI(location);
    } catch (URISyntaxException e) {
      return new org.apache.hadoop.fs.Path(location).toUri();
    }
  }
}
