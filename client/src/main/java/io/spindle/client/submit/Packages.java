package io.spindle.client.submit;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.submit.UserCache;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.LocalRepository;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.supplier.RepositorySystemSupplier;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.eclipse.aether.util.repository.AuthenticationBuilder;

/** Resolves {@code --packages} to jars in the user's cache, by Maven's rules. */
final class Packages {
  /** Spindle stands in for these. */
  private static final List<String> PROVIDED =
      List.of(
          "org.scala-lang:scala-library",
          "org.apache.spark:spark-core_2.12",
          "org.apache.spark:spark-core_2.13",
          "org.apache.spark:spark-sql_2.12",
          "org.apache.spark:spark-sql_2.13");

  private Packages() {}

  /** Each jar is named with its group, as two groups may use one artifact name. */
  static List<String> resolve(Settings settings) {
    List<Exclusion> exclusions =
        Stream.concat(PROVIDED.stream(), settings.get(PackageSettings.EXCLUDES).stream())
            .map(text -> text.split(":", -1))
            .map(parts -> new Exclusion(parts[0], parts[1], "*", "*"))
            .toList();
    CollectRequest request = new CollectRequest();
    settings
        .get(PackageSettings.PACKAGES)
        .forEach(
            each ->
                request.addDependency(
                    new Dependency(
                        new DefaultArtifact(each), JavaScopes.RUNTIME, false, exclusions)));
    Stream.concat(
            settings.get(PackageSettings.REPOSITORIES).stream(),
            settings.get(PackageSettings.DEFAULT_REPOSITORIES).stream())
        .forEach(url -> request.addRepository(repositoryAt(url)));

    RepositorySystem system = new RepositorySystemSupplier().get();
    DefaultRepositorySystemSession session = MavenRepositorySystemUtils.newSession();
    session.setSystemProperties(System.getProperties());
    // A POM may name any server, and only those that the user chose are to be asked.
    session.setIgnoreArtifactDescriptorRepositories(true);
    session.setLocalRepositoryManager(
        system.newLocalRepositoryManager(
            session, new LocalRepository(UserCache.directory("packages").toFile())));
    try {
      return system
          .resolveDependencies(
              session,
              new DependencyRequest(
                  request, DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME)))
          .getArtifactResults()
          .stream()
          .map(result -> result.getArtifact())
          .filter(artifact -> artifact.getExtension().equals("jar"))
          .map(
              artifact ->
                  artifact.getFile().toURI()
                      + "#"
                      + artifact.getGroupId()
                      + "_"
                      + artifact.getFile().getName())
          .toList();
    } catch (DependencyResolutionException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "Cannot resolve --packages: %s. Check the coordinates, or name their repository with --repositories."
              .formatted(e.getMessage()),
          e);
    } finally {
      system.shutdown();
    }
  }

  /** A user and password in the URL are taken out of it, since messages quote it. */
  private static RemoteRepository repositoryAt(String url) {
    String login = URI.create(url).getUserInfo();
    String bare = login == null ? url : url.replaceFirst("//[^/]*@", "//");
    RemoteRepository.Builder repository =
        new RemoteRepository.Builder(
            "repository-" + Integer.toHexString(bare.hashCode()), "default", bare);
    if (login != null) {
      String[] parts = login.split(":", 2);
      repository.setAuthentication(
          new AuthenticationBuilder()
              .addUsername(parts[0])
              .addPassword(parts.length > 1 ? parts[1] : "")
              .build());
    }
    return repository.build();
  }
}
