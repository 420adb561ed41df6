package io.spindle.hadoop;

import static org.apache.hadoop.hdfs.client.HdfsClientConfigKeys.BlockWrite.LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_DEFAULT;
import static org.apache.hadoop.hdfs.client.HdfsClientConfigKeys.BlockWrite.LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_KEY;
import static org.apache.hadoop.hdfs.client.HdfsClientConfigKeys.BlockWrite.LOCATEFOLLOWINGBLOCK_RETRIES_DEFAULT;
import static org.apache.hadoop.hdfs.client.HdfsClientConfigKeys.BlockWrite.LOCATEFOLLOWINGBLOCK_RETRIES_KEY;

import org.apache.hadoop.conf.Configuration;

/**
 * To close a file, HDFS's client polls the NameNode until that has heard of the last block. This
 * takes milliseconds, but the client's first pause is 400 ms, and each is twice the one before.
 */
public final class HdfsPolling {
  private static final int SHORTER_PAUSES = 5;

  private HdfsPolling() {}

  /**
   * Puts shorter pauses before the usual ones, unless another first pause has been chosen. The
   * client gives up no sooner than it would have.
   */
  public static void startSooner(Configuration conf) {
    int usual = LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_DEFAULT;
    if (conf.getInt(LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_KEY, usual) == usual) {
      int retries =
          conf.getInt(LOCATEFOLLOWINGBLOCK_RETRIES_KEY, LOCATEFOLLOWINGBLOCK_RETRIES_DEFAULT);
      conf.setInt(LOCATEFOLLOWINGBLOCK_INITIAL_DELAY_MS_KEY, (usual >> SHORTER_PAUSES) + 1);
      conf.setInt(LOCATEFOLLOWINGBLOCK_RETRIES_KEY, retries + SHORTER_PAUSES);
    }
  }
}
