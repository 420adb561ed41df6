package io.spindle.shuffle.yarn;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.CRC32;

/** One file of recovery state: magic number, format version, content, and a CRC-32 of those. */
final class StateFile {
  private static final int MAGIC = 0x53505253; // "SPRS"
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 8;
  private static final int CHECKSUM_BYTES = 4;
  private static final int MAX_BYTES = 64 * 1024;

  interface Content {
    void writeTo(DataOutputStream out) throws IOException;
  }

  private StateFile() {}

  /** Replaces the file in one step. Only its owner can read it, since it may hold a secret. */
  static void write(Path file, Content content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    content.writeTo(out);
    out.writeInt(checksum(bytes.toByteArray(), bytes.size()));

    Path draft = file.resolveSibling(file.getFileName() + ".tmp");
    Files.deleteIfExists(draft);
    Files.createFile(
        draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    Files.write(draft, bytes.toByteArray());
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Returns the content, once the file has been found whole. */
  static DataInputStream read(Path file) throws IOException {
    long size = Files.size(file);
    if (size < HEADER_BYTES + CHECKSUM_BYTES || size > MAX_BYTES) {
      throw new IOException("it is damaged: no state file has " + size + " bytes");
    }
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer fields = ByteBuffer.wrap(bytes);
    int end = bytes.length - CHECKSUM_BYTES;
    if (fields.getInt(0) != MAGIC || fields.getInt(end) != checksum(bytes, end)) {
      throw new IOException("it is damaged: its checksum does not match");
    }
    if (fields.getInt(4) != VERSION) {
      throw new IOException(
          "it has format " + fields.getInt(4) + ", and this release reads " + VERSION);
    }
    return new DataInputStream(new ByteArrayInputStream(bytes, HEADER_BYTES, end - HEADER_BYTES));
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
