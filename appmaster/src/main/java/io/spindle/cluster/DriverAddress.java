package io.spindle.cluster;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/**
 * Where a driver listens.
 *
 * @param advertised the host that other processes connect to
 */
public record DriverAddress(String advertised, String bind) {
  public static final Setting<Optional<String>> HOST =
      Setting.text("spark.driver.host")
          .doc("In client mode, the name under which containers reach the driver.")
          .optional();

  public static final Setting<Optional<String>> BIND_ADDRESS =
      Setting.text("spark.driver.bindAddress")
          .doc("In client mode, the address that the driver listens on, if not spark.driver.host.")
          .optional();

  /** Unless the settings say otherwise, the address of the interface that leads to the cluster. */
  public static DriverAddress facing(InetSocketAddress cluster, Settings settings)
      throws IOException {
    Optional<String> named =
        settings
            .get(HOST)
            .or(() -> settings.get(BIND_ADDRESS).filter(bind -> !bind.equals("0.0.0.0")));
    String host = named.isPresent() ? named.get() : localAddressTowards(cluster).getHostAddress();
    return new DriverAddress(host, settings.get(BIND_ADDRESS).orElse(host));
  }

  private static InetAddress localAddressTowards(InetSocketAddress peer) throws IOException {
    if (peer.isUnresolved() || peer.getAddress().isAnyLocalAddress()) {
      return InetAddress.getLocalHost();
    }
    // Connecting a datagram socket sends nothing: it only consults the routing table.
    try (DatagramSocket probe = new DatagramSocket(null)) {
      probe.connect(peer);
      return probe.getLocalAddress();
    }
  }
}
