package io.spindle.codec;

/** An application's numbering of class names, so that a record names its class in two bytes. */
public interface ClassNumbers {
  int LIMIT = 1 << 16;

  /**
   * The same number in every process of the application; for one of the {@link InternedValues},
   * negative if there is no room. May wait for the driver.
   */
  int numberOf(String className);

  /** May wait for the driver. */
  String nameOf(int number);
}
