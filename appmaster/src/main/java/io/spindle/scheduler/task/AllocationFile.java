package io.spindle.scheduler.task;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads Spark's XML file of pools. */
final class AllocationFile {
  private static final String DEFAULT_FILE = "fairscheduler.xml";

  record Pool(String name, boolean fair, int weight, int minShare) {}

  private AllocationFile() {}

  static Map<String, Pool> read(Settings settings, ClassLoader classLoader) {
    Optional<String> named = settings.get(Pools.ALLOCATION_FILE);
    try (InputStream xml =
        named.isPresent()
            ? open(new Path(named.get()), settings)
            : classLoader.getResourceAsStream(DEFAULT_FILE)) {
      return xml == null ? Map.of() : parse(xml);
    } catch (IOException
        | SAXException
        | ParserConfigurationException
        | IllegalArgumentException e) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "Cannot read the pools in %s (%s): %s"
              .formatted(named.orElse(DEFAULT_FILE), Pools.ALLOCATION_FILE.key(), e.getMessage()),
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

  static boolean isFair(String mode) {
    if (!mode.equalsIgnoreCase("FAIR") && !mode.equalsIgnoreCase("FIFO")) {
      throw new IllegalArgumentException("a scheduling mode is FIFO or FAIR, not " + mode);
    }
    return mode.equalsIgnoreCase("FAIR");
  }
}
