package io.spindle.yarn.master;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import io.spindle.cluster.DriverAddress;
import io.spindle.conf.Bytes;
import io.spindle.conf.Settings;
import io.spindle.monitor.Hosting;
import io.spindle.monitor.web.Gate;
import io.spindle.monitor.web.Reply;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.JvmSpec;
import io.spindle.yarn.security.SecuritySettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authorize.AccessControlList;
import org.apache.hadoop.yarn.api.records.ApplicationAccessType;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.webapp.util.WebAppUtils;
import org.jspecify.annotations.Nullable;

/**
 * A driver on YARN. Its pages are reached through the ResourceManager's proxy, which says who is
 * asking.
 */
public final class YarnHosting implements Hosting {
  private static final Pattern USER_COOKIE = Pattern.compile("(?:^|; *)proxy-user=([^;]+)");

  private final Settings settings;
  private final String applicationId;
  private final int attempt;
  private final DriverAddress address;
  private final Supplier<Configuration> conf;
  private final Consumer<ToAllocator> master;
  private final String user;
  private volatile @Nullable Standing standing;

  public YarnHosting(
      Settings settings,
      String applicationId,
      int attempt,
      DriverAddress address,
      Supplier<Configuration> conf,
      Consumer<ToAllocator> master,
      String user) {
    this.settings = settings;
    this.applicationId = applicationId;
    this.attempt = attempt;
    this.address = address;
    this.conf = conf;
    this.master = master;
    this.user = user;
  }

  @Override
  public String bindHost() {
    return address.bind();
  }

  @Override
  public String host() {
    return address.advertised();
  }

  @Override
  public int attempt() {
    return attempt;
  }

  @Override
  public long containerBytes() {
    return Bytes.mebibytes(JvmSpec.ofExecutor(settings).size().toResource().getMemorySize())
        .count();
  }

  @Override
  public String user() {
    return user;
  }

  @Override
  public Configuration hadoop() {
    return conf.get();
  }

  @Override
  public void report(Standing now) {
    Standing before = standing;
    standing = now;
    if (before == null || before.progress() != now.progress() || !now.advice().isEmpty()) {
      announce();
    }
  }

  /** Tells an ApplicationMaster that knows nothing yet. */
  public void announce() {
    Standing now = standing;
    if (now != null) {
      master.accept(new ToAllocator.Report(now));
    }
  }

  @Override
  public Gate gate() {
    return this::refusal;
  }

  private Optional<Reply> refusal(HttpExchange request) throws IOException {
    YarnConfiguration yarn = new YarnConfiguration(conf.get());
    List<String> proxies = WebAppUtils.getProxyHostsAndPortsForAmFilter(yarn);
    String entrance =
        WebAppUtils.getHttpSchemePrefix(yarn) + proxies.get(0) + "/proxy/" + applicationId;
    if (!isAmong(request.getRemoteAddress().getAddress(), proxies)) {
      return Optional.of(Reply.redirect(entrance + request.getRequestURI().getRawPath()));
    }
    Matcher cookie =
        USER_COOKIE.matcher(
            Objects.requireNonNullElse(request.getRequestHeaders().getFirst("Cookie"), ""));
    String caller = cookie.find() ? URLDecoder.decode(cookie.group(1), UTF_8) : "";
    AccessControlList viewers =
        new AccessControlList(
            SecuritySettings.accessLists(user, settings).get(ApplicationAccessType.VIEW_APP));
    return viewers.isAllAllowed()
            || (!caller.isEmpty()
                && viewers.isUserAllowed(UserGroupInformation.createRemoteUser(caller)))
        ? Optional.empty()
        : Optional.of(
            Reply.text(
                403,
                "%s may not see this application. Its owner can, at %s/%s, and can let others in with spark.ui.view.acls."
                    .formatted(
                        caller.isEmpty() ? "An unknown user" : caller,
                        entrance,
                        UserGroupInformation.isSecurityEnabled() ? "" : "?user.name=NAME")));
  }

  private static boolean isAmong(InetAddress caller, List<String> proxies) {
    for (String proxy : proxies) {
      try {
        if (List.of(InetAddress.getAllByName(URI.create("//" + proxy).getHost()))
            .contains(caller)) {
          return true;
        }
      } catch (UnknownHostException e) {
        // A standby that has been taken away must not shut out the one that works.
      }
    }
    return false;
  }
}
