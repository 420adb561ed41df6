package io.spindle.client.submit;

import io.spindle.catalog.KeyAdvice;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.container.ApplicationClassPath;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.ApplicationPlan;
import io.spindle.yarn.launch.ProcessSettings;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.launch.YarnSettings;
import io.spindle.yarn.program.ExitWatch;
import io.spindle.yarn.program.MainMethod;
import io.spindle.yarn.program.Outcome;
import io.spindle.yarn.security.Login;
import io.spindle.yarn.submit.Submission;
import io.spindle.yarn.submit.SubmittedApplication;
import io.spindle.yarn.submit.UserFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one application: in this JVM, or in cluster mode by submitting it and following it. */
public final class Launcher {
  private final Settings settings;
  private final LocalCopies localCopies;
  private final ApplicationPlan.Program program;

  /**
   * Refuses missing files.
   *
   * @param mainClass null to take it from the jar's manifest
   */
  public Launcher(Settings given, String jar, @Nullable String mainClass, List<String> arguments)
      throws IOException {
    if (jar.contains(",")) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "The application's path has a comma: " + jar + ". Give further jars with --jars.");
    }
    if (Login.isAskedFor(given)) {
      Login.perform(given, YarnConfigurations.ofThisMachine(given));
    }
    localCopies = new LocalCopies(given);
    UserFile application = UserFile.parse(jar);
    Optional<String> declared =
        mainClass == null || application.scheme().equals("file")
            ? declaredMainClass(application)
            : Optional.empty();
    String className =
        Optional.ofNullable(mainClass)
            .or(() -> declared)
            .orElseThrow(
                () ->
                    new SpindleException(
                        ErrorCode.INVALID_ARGUMENT,
                        jar + " names no Main-Class in its manifest. Give one with --class."));
    program = new ApplicationPlan.Program(className, arguments);
    settings = complete(given, jar, className);
    for (Setting<List<String>> list :
        List.of(ApplicationSettings.JARS, ApplicationSettings.FILES)) {
      settings.get(list).forEach(file -> UserFile.parse(file).requireReadable());
    }
  }

  private Optional<String> declaredMainClass(UserFile application) throws IOException {
    Path path = localCopies.of(application);
    try (JarFile jar = new JarFile(path.toFile())) {
      return Optional.ofNullable(jar.getManifest())
          .map(Manifest::getMainAttributes)
          .map(attributes -> attributes.getValue(Attributes.Name.MAIN_CLASS));
    } catch (IOException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "%s is not a jar (%s). Spindle runs programs built for Spark's Java API."
              .formatted(application.location(), e.getMessage()),
          e);
    }
  }

  private static Settings complete(Settings written, String jar, String className)
      throws IOException {
    Settings given =
        Globs.expand(
            written,
            List.of(ApplicationSettings.JARS, ApplicationSettings.FILES, YarnSettings.ARCHIVES));
    if (given.isSet(YarnSettings.ARCHIVES)
        && !given.get(ApplicationSettings.MASTER).equals(Optional.of("yarn"))) {
      System.err.println(
          "spindle: Archives are only unpacked on YARN, so this run does without them.");
    }
    List<String> packages =
        given.get(PackageSettings.PACKAGES).isEmpty() ? List.of() : Packages.resolve(given);
    String jars =
        Stream.of(List.of(jar), given.get(ApplicationSettings.JARS), packages)
            .flatMap(List::stream)
            .distinct()
            .collect(Collectors.joining(","));
    return given
        .with(ApplicationSettings.JARS.key(), jars)
        .with(
            ApplicationSettings.NAME.key(), given.get(ApplicationSettings.NAME).orElse(className));
  }

  public static boolean isClusterMode(Settings settings) {
    return settings.get(YarnSettings.DEPLOY_MODE).equals("cluster");
  }

  /** Prints why an application failed, if it did, and returns the status to exit with. */
  public static int report(Outcome outcome) {
    // After Ctrl-C, main fails only because its context was stopped.
    if (!outcome.succeeded() && !ExitWatch.isExiting()) {
      System.err.println(outcome.explanation());
    }
    return outcome.status();
  }

  public Outcome run() throws IOException {
    Optional<ParentLink> parent = ParentLink.connect();
    return isClusterMode(settings) ? runOnCluster(parent) : runHere(parent);
  }

  private Outcome runHere(Optional<ParentLink> parent) throws IOException {
    parent.ifPresent(ParentLink::followDriverHere);
    Outcome outcome =
        MainMethod.find(program.mainClass(), userClasses()).run(settings, program.arguments());
    parent.ifPresent(link -> link.reportEnd(outcome));
    return outcome;
  }

  private Outcome runOnCluster(Optional<ParentLink> parent) throws IOException {
    KeyAdvice.on(settings)
        .forEach(System.err::println); // The driver says the same, but in its own log.
    boolean detach = !settings.get(YarnSettings.WAIT_FOR_COMPLETION);
    try (SubmittedApplication application = submit()) {
      parent.ifPresent(link -> link.follow(application));
      Optional<Outcome> outcome =
          application.follow(
              () -> {
                parent.ifPresent(
                    link ->
                        link.report(
                            application.hasStarted()
                                ? ParentLink.State.RUNNING
                                : ParentLink.State.SUBMITTED));
                return detach;
              });
      parent.ifPresent(link -> outcome.ifPresent(link::reportEnd));
      return outcome.orElse(Outcome.SUCCESS);
    }
  }

  /** For cluster mode. */
  public SubmittedApplication submit() throws IOException {
    // Only looked for, since the cluster may have a newer JDK, or more on the class path.
    boolean allHere =
        !settings.isSet(ProcessSettings.DRIVER_CLASS_PATH)
            && jars().stream().allMatch(jar -> jar.scheme().equals("file"));
    if (allHere
        && userClasses().getResource(program.mainClass().replace('.', '/') + ".class") == null) {
      throw MainMethod.notFound(program.mainClass());
    }
    try {
      return new Submission(settings).submit(program);
    } catch (IOException e) {
      throw Submission.failed(e);
    }
  }

  private List<UserFile> jars() {
    return Stream.of(ApplicationSettings.JARS, YarnSettings.JARS)
        .flatMap(list -> settings.get(list).stream())
        .map(UserFile::parse)
        .toList();
  }

  private ClassLoader userClasses() throws IOException {
    List<String> classPath = new ArrayList<>(settings.get(ProcessSettings.DRIVER_CLASS_PATH));
    for (UserFile jar : jars()) {
      classPath.add(localCopies.of(jar).toString());
    }
    return ApplicationClassPath.loader(classPath);
  }
}
