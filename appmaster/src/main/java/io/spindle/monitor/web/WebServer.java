package io.spindle.monitor.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers GET requests that pass a gate. Its threads are daemons if the one that starts it is. */
public final class WebServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final int THREADS = 8;

  private final HttpServer server;
  private final ExecutorService workers =
      Executors.newFixedThreadPool(
          THREADS,
          work -> {
            Thread thread = new Thread(work, "spindle-pages");
            thread.setDaemon(true);
            return thread;
          });

  /**
   * @param port 0 for any; otherwise it, or one of the {@code retries} after it
   */
  public WebServer(String host, int port, int retries, Gate gate, Applications applications)
      throws IOException {
    server = bind(host, port, retries);
    server.setExecutor(workers);
    server.createContext("/", request -> serve(request, gate, applications));
    server.start();
  }

  private static HttpServer bind(String host, int port, int retries) throws IOException {
    HttpServer unbound = HttpServer.create();
    for (int next = port; ; next++) {
      try {
        unbound.bind(new InetSocketAddress(host, next), 0);
        return unbound;
      } catch (BindException e) {
        if (next >= Math.min(port + retries, 65_535)) {
          unbound.stop(0);
          throw new BindException(
              "%s, on %s at ports %d to %d".formatted(e.getMessage(), host, port, next));
        }
      }
    }
  }

  public int port() {
    return server.getAddress().getPort();
  }

  private static void serve(HttpExchange request, Gate gate, Applications applications)
      throws IOException {
    try (request) {
      Reply reply = answer(request, gate, applications);
      byte[] body = reply.body().getBytes(UTF_8);
      request.getResponseHeaders().set("Content-Type", reply.type() + "; charset=utf-8");
      request.getResponseHeaders().set("Cache-Control", "no-store");
      request.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
      reply.headers().forEach(request.getResponseHeaders()::set);
      request.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
      request.getResponseBody().write(body);
    }
  }

  private static Reply answer(HttpExchange request, Gate gate, Applications applications) {
    try {
      Optional<Reply> refusal = gate.refusal(request);
      if (refusal.isPresent()) {
        return refusal.get();
      }
      return request.getRequestMethod().equals("GET")
          ? new Routes(applications, request.getRequestURI()).answer()
          : Reply.text(405, "Only GET is served.");
    } catch (IOException | RuntimeException e) {
      LOG.debug("Cannot answer {}", request.getRequestURI(), e);
      return Reply.text(500, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    workers.shutdownNow();
  }
}
