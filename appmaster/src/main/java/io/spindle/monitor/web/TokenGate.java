package io.spindle.monitor.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Admits whoever has the address that was printed. A browser keeps its token in a cookie. */
public final class TokenGate implements Gate {
  private final String token = UUID.randomUUID().toString();

  @Override
  public String query() {
    return "/?token=" + token;
  }

  @Override
  public Optional<Reply> refusal(HttpExchange request) {
    // Cookies do not tell ports apart.
    String cookie = "spindle-" + request.getLocalAddress().getPort() + "=" + token;
    if (has(request.getRequestHeaders().getFirst("Cookie"), cookie)) {
      return Optional.empty();
    } else if (!has(request.getRequestURI().getRawQuery(), "token=" + token)) {
      return Optional.of(
          Reply.text(403, "Open the whole address that Spindle printed, with its token."));
    }
    return request.getRequestURI().getRawPath().equals("/")
        ? Optional.of(
            new Reply(
                302,
                "text/plain",
                "",
                Map.of(
                    "Location", "/", "Set-Cookie", cookie + "; Path=/; HttpOnly; SameSite=Strict")))
        : Optional.empty();
  }

  private static boolean has(@Nullable String entries, String entry) {
    return Arrays.stream(Objects.requireNonNullElse(entries, "").split("[&;] ?"))
        .anyMatch(each -> MessageDigest.isEqual(each.getBytes(UTF_8), entry.getBytes(UTF_8)));
  }
}
