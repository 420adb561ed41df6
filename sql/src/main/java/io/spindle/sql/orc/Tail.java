package io.spindle.sql.orc;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.storage.FileInput;
import io.spindle.sql.support.Lists;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.orc.OrcProto;
import org.apache.spark.sql.types.StructType;

/**
 * What the end of a file says of it.
 *
 * @param footerStart where the footer starts, and the statistics of the stripes end
 */
record Tail(
    OrcProto.PostScript postScript, OrcProto.Footer footer, ChunkCodec codec, long footerStart) {
  static final String MAGIC = "ORC";
  static final String SPARK_VERSION = "org.apache.spark.version";
  private static final int LARGEST_CHUNK = 1 << 23;

  static Tail read(FileInput file, long length) {
    byte[] last = file.read(Math.max(0, length - 256), (int) Math.min(length, 256));
    int size = last[last.length - 1] & 0xFF;
    OrcProto.PostScript postScript = null;
    try {
      postScript =
          size >= last.length
              ? null
              : OrcProto.PostScript.parseFrom(
                  Arrays.copyOfRange(last, last.length - 1 - size, last.length - 1));
    } catch (IOException notOrc) {
      // Reported below.
    }
    if (postScript == null
        || !postScript.getMagic().equals(MAGIC)
        || postScript.getFooterLength() > length - 1 - size
        || postScript.getCompressionBlockSize() > LARGEST_CHUNK) {
      throw ReadFaults.corrupt("It is not an ORC file, or it is cut short.");
    }
    ChunkCodec codec =
        new ChunkCodec(postScript.getCompression(), (int) postScript.getCompressionBlockSize());
    long start = length - 1 - size - postScript.getFooterLength();
    OrcProto.Footer footer =
        new StreamIn(file, codec, start, postScript.getFooterLength())
            .message(OrcProto.Footer::parseFrom);
    if (footer.hasEncryption() || postScript.getVersionList().stream().findFirst().orElse(0) != 0) {
      throw ReadFaults.refused(
          "It is encrypted, or of a version of ORC after 0.12, which is not supported.");
    }
    return new Tail(postScript, footer, codec, start);
  }

  StructType schema() {
    if (OrcTypes.read(footer.getTypesList(), 0) instanceof StructType columns) {
      return columns;
    }
    throw ReadFaults.refused("Its rows are not structs, so it has no columns.");
  }

  boolean isJulian() {
    return footer.getCalendar() != OrcProto.CalendarKind.PROLEPTIC_GREGORIAN;
  }

  /** Whether its timestamps were instants when they were written. Hive's are times on a clock. */
  boolean holdsInstants() {
    return Lists.any(footer.getMetadataList(), item -> item.getName().equals(SPARK_VERSION));
  }

  List<OrcProto.StripeStatistics> stripeStatistics(FileInput file) {
    return new StreamIn(
            file,
            codec,
            footerStart - postScript.getMetadataLength(),
            postScript.getMetadataLength())
        .message(OrcProto.Metadata::parseFrom)
        .getStripeStatsList();
  }
}
