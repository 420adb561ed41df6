package io.spindle.scheduler.task;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** The order in which running stages are offered a slot: first in, or by fair shares of pools. */
public final class Pools {
  static final Setting<Boolean> FAIR =
      Setting.text("spark.scheduler.mode")
          .doc("FIFO, or FAIR to share slots between pools.")
          .map(Pools::isFair)
          .defaultValue("FIFO");

  static final Setting<Optional<String>> ALLOCATION_FILE =
      Setting.text("spark.scheduler.allocation.file")
          .doc(
              "The XML file of pools, on any Hadoop file system. Without it, fairscheduler.xml on the class path is read.")
          .optional();

  private static final String POOL_PROPERTY = "spark.scheduler.pool";
  private static final String DEFAULT_FILE = "fairscheduler.xml";

  static final Comparator<TaskSet> FIRST_IN =
      Comparator.<TaskSet>comparingInt(set -> set.plan.jobId())
          .thenComparingInt(set -> set.plan.code().stageId());

  private final boolean fair;
  private final Map<String, Pool> declared;

  private record Pool(String name, boolean fair, int weight, int minShare) {}

  private record Share(Pool pool, List<TaskSet> sets, int running) {
    boolean isSatisfied() {
      return running >= pool.minShare();
    }

    double usage() {
      return (double) running / (isSatisfied() ? pool.weight() : pool.minShare());
    }
  }

  private Pools(boolean fair, Map<String, Pool> declared) {
    this.fair = fair;
    this.declared = declared;
  }

  static Pools of(Settings settings, ClassLoader classLoader) {
    if (!settings.get(FAIR)) {
      return new Pools(false, Map.of());
    }
    Optional<String> named = settings.get(ALLOCATION_FILE);
    try (InputStream xml =
        named.isPresent()
            ? open(new Path(named.get()), settings)
            : classLoader.getResourceAsStream(DEFAULT_FILE)) {
      return new Pools(true, xml == null ? Map.of() : parse(xml));
    } catch (IOException
        | SAXException
        | ParserConfigurationException
        | IllegalArgumentException e) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "Cannot read the pools in %s (%s): %s"
              .formatted(named.orElse(DEFAULT_FILE), ALLOCATION_FILE.key(), e.getMessage()),
          e);
    }
  }

  private static InputStream open(Path file, Settings settings) throws IOException {
    Configuration hadoop = new Configuration();
    settings.withPrefix("spark.hadoop.").forEach(hadoop::set);
    return file.getFileSystem(hadoop).open(file);
  }

  private static Map<String, Pool> parse(InputStream xml)
      throws IOException, SAXException, ParserConfigurationException {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    NodeList elements = parsers.newDocumentBuilder().parse(xml).getElementsByTagName("pool");
    Map<String, Pool> pools = new HashMap<>();
    for (int i = 0; i < elements.getLength(); i++) {
      Element element = (Element) elements.item(i);
      Pool pool =
          new Pool(
              element.getAttribute("name"),
              isFair(child(element, "schedulingMode", "FIFO")),
              number(element, "weight", 1),
              number(element, "minShare", 0));
      pools.put(pool.name(), pool);
    }
    return pools;
  }

  private static String child(Element pool, String name, String otherwise) {
    NodeList found = pool.getElementsByTagName(name);
    String text = found.getLength() == 0 ? "" : found.item(0).getTextContent().strip();
    return text.isEmpty() ? otherwise : text;
  }

  /** The least value is also the default. */
  private static int number(Element pool, String name, int least) {
    String text = child(pool, name, String.valueOf(least));
    if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < least) {
      throw new IllegalArgumentException(
          "the %s of pool %s is '%s', but must be a whole number of at least %d"
              .formatted(name, pool.getAttribute("name"), text, least));
    }
    return Integer.parseInt(text);
  }

  private static boolean isFair(String mode) {
    if (!mode.equalsIgnoreCase("FAIR") && !mode.equalsIgnoreCase("FIFO")) {
      throw new IllegalArgumentException("a scheduling mode is FIFO or FAIR, not " + mode);
    }
    return mode.equalsIgnoreCase("FAIR");
  }

  /**
   * Pools below their minimum share come first, and then those with the least for their weight.
   *
   * @param sets in the order of {@link #FIRST_IN}
   */
  List<TaskSet> inOrder(List<TaskSet> sets) {
    if (!fair || sets.size() < 2) {
      return sets;
    }
    Map<String, List<TaskSet>> byPool =
        sets.stream()
            .collect(
                Collectors.groupingBy(
                    set -> set.plan.code().properties().getOrDefault(POOL_PROPERTY, "default"),
                    TreeMap::new,
                    Collectors.toList()));
    return byPool.entrySet().stream()
        .map(
            entry ->
                new Share(
                    declared.getOrDefault(entry.getKey(), new Pool(entry.getKey(), false, 1, 0)),
                    entry.getValue(),
                    entry.getValue().stream().mapToInt(set -> set.launched.size()).sum()))
        .sorted(Comparator.comparing(Share::isSatisfied).thenComparingDouble(Share::usage))
        .flatMap(
            share ->
                share.sets().stream()
                    .sorted(
                        share.pool().fair()
                            ? Comparator.<TaskSet>comparingInt(set -> set.launched.size())
                                .thenComparing(FIRST_IN)
                            : FIRST_IN))
        .toList();
  }
}
