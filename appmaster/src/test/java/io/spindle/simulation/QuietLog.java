package io.spindle.simulation;

import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.config.Configurator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Holds back the warning that each of thousands of injected faults would print. */
final class QuietLog implements BeforeAllCallback, AfterAllCallback {
  private static final String ENGINE = "io.spindle";

  private Level usual;

  @Override
  public void beforeAll(ExtensionContext context) {
    usual = LogManager.getLogger(ENGINE).getLevel();
    Configurator.setLevel(ENGINE, Level.ERROR);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    Configurator.setLevel(ENGINE, usual);
  }
}
