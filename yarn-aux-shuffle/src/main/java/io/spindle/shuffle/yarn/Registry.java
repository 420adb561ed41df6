package io.spindle.shuffle.yarn;

import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.OpenFileCache;
import io.spindle.shuffle.server.Application;
import io.spindle.shuffle.server.Applications;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The applications that this node serves. Look-ups take no lock, so they never wait for the disk.
 */
final class Registry implements Applications {
  private static final Logger LOG = LoggerFactory.getLogger(Registry.class);

  private final List<Path> localDirs;
  private final OpenFileCache openFiles;
  private final RecoveryStore store;
  private final Map<String, Application> applications = new ConcurrentHashMap<>();

  Registry(List<Path> localDirs, OpenFileCache openFiles, RecoveryStore store) {
    this.localDirs = localDirs;
    this.openFiles = openFiles;
    this.store = store;
  }

  /** Takes up the applications from before a restart, except those whose directories are gone. */
  synchronized void recover() {
    for (Registration saved : store.loadApplications()) {
      if (localDirs.stream().allMatch(dir -> Files.notExists(dir.resolve(saved.root())))) {
        store.deleteApplication(saved.applicationId);
      } else {
        serve(saved);
        LOG.info("Recovered {}", saved.applicationId);
      }
    }
  }

  /** Called for every container. A new attempt of an application may bring a new secret. */
  synchronized void register(Registration registration) {
    Application known = applications.get(registration.applicationId);
    if (known == null || !Arrays.equals(known.secret(), registration.secret)) {
      serve(registration);
      store.saveApplication(registration);
      LOG.info("Registered {} of user {}", registration.applicationId, registration.user);
    }
  }

  private void serve(Registration registration) {
    BlockFiles files = new BlockFiles(localDirs, registration.root(), openFiles);
    retire(
        applications.put(registration.applicationId, new Application(registration.secret, files)));
  }

  /** Called for every application that ends on the node, whether or not it is Spindle's. */
  synchronized void remove(String applicationId) {
    retire(applications.remove(applicationId));
    store.deleteApplication(applicationId); // Even if unknown: its state may have been unreadable.
  }

  int size() {
    return applications.size();
  }

  synchronized void close() {
    applications.values().forEach(Registry::retire);
    applications.clear();
  }

  private static void retire(@Nullable Application application) {
    if (application != null) {
      application.files().close();
    }
  }

  @Override
  public @Nullable Application find(String applicationId) {
    return applications.get(applicationId);
  }
}
