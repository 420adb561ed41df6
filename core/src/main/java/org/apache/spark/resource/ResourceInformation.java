package org.apache.spark.resource;

import java.io.Serializable;

/** A kind of resource, and the addresses of its devices. */
public class ResourceInformation implements Serializable {
  private final String name;
  private final String[] addresses;

  public ResourceInformation(String name, String[] addresses) {
    this.name = name;
    this.addresses = addresses.clone();
  }

  public String name() {
    return name;
  }

  public String[] addresses() {
    return addresses.clone();
  }
}
