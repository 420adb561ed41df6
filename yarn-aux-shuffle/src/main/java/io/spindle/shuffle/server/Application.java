package io.spindle.shuffle.server;

import io.spindle.shuffle.file.BlockFiles;

/** An application as a block server knows it: who may read, and what. */
public final class Application {
  private final byte[] secret;
  private final BlockFiles files;

  public Application(byte[] secret, BlockFiles files) {
    this.secret = secret.clone();
    this.files = files;
  }

  public byte[] secret() {
    return secret.clone();
  }

  public BlockFiles files() {
    return files;
  }
}
