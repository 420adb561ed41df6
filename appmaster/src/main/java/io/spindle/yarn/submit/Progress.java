package io.spindle.yarn.submit;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The few plain lines that tell the user how a submission is going. */
final class Progress {
  static final Logger LOG = LoggerFactory.getLogger("io.spindle.progress");

  private Progress() {}
}
