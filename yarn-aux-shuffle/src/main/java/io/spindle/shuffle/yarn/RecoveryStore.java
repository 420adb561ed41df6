package io.spindle.shuffle.yarn;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The state that survives a NodeManager restart: a file for each application, and one for the port.
 * No failure here is fatal. Losing state costs an application some recomputation, whereas an
 * exception would keep the NodeManager from starting.
 */
final class RecoveryStore {
  private static final Logger LOG = LoggerFactory.getLogger(RecoveryStore.class);
  private static final String APPLICATION_SUFFIX = ".app";
  private static final String PORT_FILE = "port";

  private final @Nullable Path directory;

  /** With a null directory, as when recovery is off, nothing is kept. */
  RecoveryStore(@Nullable Path directory) {
    this.directory = directory;
  }

  void saveApplication(Registration application) {
    save(
        application.applicationId + APPLICATION_SUFFIX,
        out -> {
          out.writeUTF(application.applicationId);
          out.writeUTF(application.user);
          out.writeShort(application.secret.length);
          out.write(application.secret);
        });
  }

  List<Registration> loadApplications() {
    List<Registration> applications = new ArrayList<>();
    if (directory == null || Files.notExists(directory)) {
      return applications;
    }
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(directory, "*" + APPLICATION_SUFFIX)) {
      for (Path file : files) {
        try {
          applications.add(readApplication(StateFile.read(file)));
        } catch (IOException | IllegalArgumentException e) {
          warnUnreadable(file, e);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      warnUnreadable(directory, e);
    }
    return applications;
  }

  private static Registration readApplication(DataInputStream in) throws IOException {
    String applicationId = in.readUTF();
    String user = in.readUTF();
    byte[] secret = new byte[in.readUnsignedShort()];
    in.readFully(secret);
    return new Registration(applicationId, user, secret);
  }

  void deleteApplication(String applicationId) {
    if (directory != null) {
      try {
        Files.deleteIfExists(directory.resolve(applicationId + APPLICATION_SUFFIX));
      } catch (IOException e) {
        LOG.warn("Cannot delete the recovery state of {}: {}", applicationId, e.toString());
      }
    }
  }

  void savePort(int port) {
    save(PORT_FILE, out -> out.writeShort(port));
  }

  /** Returns 0 if no port is remembered. */
  int loadPort() {
    if (directory == null || Files.notExists(directory.resolve(PORT_FILE))) {
      return 0;
    }
    try {
      return StateFile.read(directory.resolve(PORT_FILE)).readUnsignedShort();
    } catch (IOException e) {
      warnUnreadable(directory.resolve(PORT_FILE), e);
      return 0;
    }
  }

  private void save(String name, StateFile.Content content) {
    if (directory != null) {
      try {
        Files.createDirectories(directory);
        StateFile.write(directory.resolve(name), content);
      } catch (IOException e) {
        LOG.warn(
            "Cannot save {}, so a restart will lose it: {}", directory.resolve(name), e.toString());
      }
    }
  }

  private static void warnUnreadable(Path path, Exception cause) {
    LOG.warn("Starting without the recovery state in {}: {}", path, cause.toString());
  }
}
