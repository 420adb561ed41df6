package io.spindle.it.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;

/** An S3 bucket called "bucket" on loopback, with as much of the protocol as small files need. */
public final class Bucket implements AutoCloseable {
  private final NavigableMap<String, byte[]> objects = new ConcurrentSkipListMap<>();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  public Bucket() throws IOException {
    server.createContext(
        "/bucket",
        exchange -> {
          try (exchange) {
            answer(exchange);
          }
        });
    server.start();
  }

  public String endpoint() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  public Set<String> keys() {
    return objects.keySet();
  }

  private static String keyOf(String path) {
    return path.replaceFirst("^/?bucket/?", "");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String key = keyOf(exchange.getRequestURI().getPath());
    switch (exchange.getRequestMethod()) {
      case "PUT" -> put(key, exchange);
      case "DELETE" -> {
        objects.remove(key);
        exchange.sendResponseHeaders(204, -1);
      }
      case "GET", "HEAD" -> {
        if (key.isEmpty()) {
          list(exchange);
        } else {
          get(key, exchange);
        }
      }
      default -> exchange.sendResponseHeaders(400, -1);
    }
  }

  private void put(String key, HttpExchange exchange) throws IOException {
    String source = exchange.getRequestHeaders().getFirst("x-amz-copy-source");
    byte[] body = exchange.getRequestBody().readAllBytes();
    if (source != null) {
      body = objects.get(keyOf(URLDecoder.decode(source, UTF_8)));
    } else if (exchange.getRequestHeaders().containsKey("x-amz-decoded-content-length")) {
      body = withoutChunks(new String(body, ISO_8859_1));
    }
    objects.put(key, body);
    exchange.getResponseHeaders().set("ETag", tagOf(body));
    send(
        exchange,
        200,
        (source == null
                ? ""
                : "<CopyObjectResult><ETag>" + tagOf(body) + "</ETag></CopyObjectResult>")
            .getBytes(UTF_8));
  }

  /** Each chunk follows a line that starts with its length. */
  private static byte[] withoutChunks(String body) {
    StringBuilder content = new StringBuilder();
    for (int at = 0; ; ) {
      int start = body.indexOf("\r\n", at) + 2;
      int length = Integer.parseInt(body.substring(at, start).split("[;\r]", -1)[0], 16);
      if (length == 0) {
        return content.toString().getBytes(ISO_8859_1);
      }
      content.append(body, start, start + length);
      at = start + length + 2;
    }
  }

  private void get(String key, HttpExchange exchange) throws IOException {
    byte[] object = objects.get(key);
    if (object == null) {
      exchange.sendResponseHeaders(404, -1);
      return;
    }
    exchange.getResponseHeaders().set("ETag", tagOf(object));
    exchange.getResponseHeaders().set("Last-Modified", "Fri, 01 Jan 2021 00:00:00 GMT");
    String range = exchange.getRequestHeaders().getFirst("Range");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.getResponseHeaders().set("Content-Length", Integer.toString(object.length));
      exchange.sendResponseHeaders(200, -1);
    } else if (range == null) {
      send(exchange, 200, object);
    } else {
      String[] bounds = range.split("[=-]", -1);
      int first = Integer.parseInt(bounds[1]);
      int last = Math.min(Integer.parseInt(bounds[2]), object.length - 1);
      exchange
          .getResponseHeaders()
          .set("Content-Range", "bytes %d-%d/%d".formatted(first, last, object.length));
      send(exchange, 206, Arrays.copyOfRange(object, first, last + 1));
    }
  }

  private void list(HttpExchange exchange) throws IOException {
    Map<String, String> query = new HashMap<>();
    for (String pair : exchange.getRequestURI().getQuery().split("&", -1)) {
      query.put(pair.split("=", 2)[0], pair.substring(pair.indexOf('=') + 1));
    }
    String prefix = query.getOrDefault("prefix", "");
    Set<String> entries = new LinkedHashSet<>();
    objects
        .subMap(prefix, prefix + Character.MAX_VALUE)
        .forEach(
            (key, object) -> {
              int slash =
                  query.getOrDefault("delimiter", "").isEmpty()
                      ? -1
                      : key.indexOf('/', prefix.length());
              entries.add(
                  slash >= 0
                      ? "<CommonPrefixes><Prefix>"
                          + key.substring(0, slash + 1)
                          + "</Prefix></CommonPrefixes>"
                      : "<Contents><Key>%s</Key><Size>%d</Size><ETag>%s</ETag><LastModified>2021-01-01T00:00:00Z</LastModified></Contents>"
                          .formatted(key, object.length, tagOf(object)));
            });
    send(
        exchange,
        200,
        ("<ListBucketResult><IsTruncated>false</IsTruncated>"
                + String.join("", entries)
                + "</ListBucketResult>")
            .getBytes(UTF_8));
  }

  private static String tagOf(byte[] object) {
    try {
      return '"' + HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(object)) + '"';
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has MD5", e);
    }
  }

  private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
