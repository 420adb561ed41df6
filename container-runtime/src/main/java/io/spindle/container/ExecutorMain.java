package io.spindle.container;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.LogRedaction;
import io.spindle.conf.Settings;
import io.spindle.executor.Executor;
import io.spindle.executor.ExecutorSetup;
import io.spindle.memory.MemoryLayout;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.rpc.Connection;
import io.spindle.rpc.Receiver;
import io.spindle.rpc.RpcClient;
import io.spindle.rpc.RpcCredentials;
import io.spindle.shuffle.client.BlockClient;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An executor's JVM. It lives exactly as long as its connection to the driver. */
public final class ExecutorMain implements Receiver<ToContainer> {
  /** The exit status after an OutOfMemoryError that the JVM did not end itself for. */
  public static final int OUT_OF_MEMORY = 52;

  private static final int UNCAUGHT_EXCEPTION = 50;
  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(5);

  private final CompletableFuture<Settings> welcomed = new CompletableFuture<>();
  private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  private final byte[] secret = ApplicationSecret.from(ApplicationSecret.containerCredentials());
  private volatile @Nullable Executor executor;

  private ExecutorMain() throws IOException {}

  public static void main(String[] args) throws IOException {
    Thread.setDefaultUncaughtExceptionHandler(ExecutorMain::crash);
    System.exit(new ExecutorMain().run(ExecutorArguments.parse(List.of(args))));
  }

  private int run(ExecutorArguments arguments) throws IOException {
    Connection<FromContainer> driver =
        RpcClient.connect(
            arguments.driverHost(),
            arguments.driverPort(),
            new RpcCredentials(arguments.applicationId(), secret),
            arguments.tls(),
            ToContainer.class,
            FromContainer.class,
            this,
            arguments.timeout());
    driver.send(new FromContainer.Hello(arguments.executorId()));
    ClassLoader userClasses = ApplicationClassPath.loader(arguments.classPath());
    Thread.currentThread().setContextClassLoader(userClasses);

    CompletableFuture.anyOf(welcomed, exitStatus).join();
    if (exitStatus.isDone()) {
      return exitStatus.join();
    }
    LogRedaction.follow(welcomed.join());
    ExecutorSetup setup = setUp(arguments, welcomed.join(), secret, userClasses);
    try (Executor started =
        new Executor(setup, message -> driver.send(new FromContainer.Message(message)))) {
      executor = started;
      driver.send(new FromContainer.Ready(setup.info()));
      return exitStatus.join();
    }
  }

  private static ExecutorSetup setUp(
      ExecutorArguments arguments, Settings settings, byte[] secret, ClassLoader userClasses)
      throws IOException {
    BlockClient client =
        new BlockClient(
            arguments.applicationId(),
            secret,
            arguments.tls(),
            settings.get(NetworkSettings.TIMEOUT),
            settings.get(NetworkSettings.FETCH_RETRIES),
            settings.get(NetworkSettings.FETCH_RETRY_WAIT));
    return new ExecutorSetup(
        new ExecutorInfo(
            arguments.executorId(),
            ContainerEnvironment.host(),
            ApplicationSettings.taskSlots(arguments.cores(), settings),
            BlockHosting.arrange(arguments, secret, client),
            MemoryLayout.factsOfThisJvm(
                settings,
                ContainerEnvironment.variable("CONTAINER_ID"),
                ContainerEnvironment.logs())),
        settings,
        ContainerEnvironment.localDirectories(),
        ContainerEnvironment.workingDirectory(),
        userClasses,
        client);
  }

  @Override
  public void onMessage(ToContainer message) {
    if (message instanceof ToContainer.Message wrapped) {
      requireNonNull(executor).receive(wrapped.message());
    } else if (message instanceof ToContainer.Welcome welcome) {
      welcomed.complete(new Settings(welcome.settings()));
    } else if (message instanceof ToContainer.Tokens fresh) {
      fresh.tokens().install(secret); // On this thread, so that it is done before any later task.
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
  }

  @Override
  public void onClosed(@Nullable Throwable cause) {
    if (cause != null) {
      System.err.println("Lost the driver: " + cause);
    }
    int status = cause == null ? 0 : 1;
    exitStatus.complete(status);
    // Neither a stuck task nor a job's shutdown hook may keep the container.
    CompletableFuture.delayedExecutor(TIME_TO_EXIT.toSeconds(), TimeUnit.SECONDS, Runnable::run)
        .execute(() -> Runtime.getRuntime().halt(status));
  }

  /** YARN hands the end of standard error to the ApplicationMaster, and so to the user. */
  private static void crash(Thread thread, Throwable failure) {
    try {
      System.err.println(
          "The executor is ending, because its thread " + thread.getName() + " died:");
      (failure instanceof OutOfMemoryError ? failure : LogRedaction.redacted(failure))
          .printStackTrace(System.err);
    } finally {
      Runtime.getRuntime()
          .halt(failure instanceof OutOfMemoryError ? OUT_OF_MEMORY : UNCAUGHT_EXCEPTION);
    }
  }
}
