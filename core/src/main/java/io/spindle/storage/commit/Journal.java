package io.spindle.storage.commit;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a commit does, in order. Locations inside its folder are stored relative to it, so that the
 * folder can be moved.
 *
 * @param destination where the whole folder goes first
 * @param confirmations empty files that tell a catalog of the commit
 * @param removals files, as they were
 * @param marks empty files to create
 * @param emptied folders to remove if nothing is in them
 * @param lastSuccess the time of the {@code _SUCCESS} before, which the new one must not have
 * @param isFinal whether the folder itself goes, if it is empty
 */
record Journal(
    String destination,
    List<String> confirmations,
    List<Entry> removals,
    List<Move> moves,
    List<String> marks,
    List<String> emptied,
    @Nullable String success,
    long lastSuccess,
    boolean isFinal) {
  private static final int FORMAT = 1;

  record Move(String from, String to) {}

  /** Whether it changes nothing outside a folder, except to confirm a claim of that name. */
  boolean isConfinedTo(Claim claim) {
    return confirmations.stream().allMatch(file -> Locations.nameOf(file).startsWith(claim.name()))
        && Stream.of(
                Stream.of(destination),
                Stream.ofNullable(success),
                removals.stream().map(Entry::location),
                moves.stream().map(Move::to),
                marks.stream(),
                emptied.stream())
            .flatMap(locations -> locations)
            .allMatch(location -> Locations.isWithin(location, claim.folder()));
  }

  void write(Claim claim, Storage storage) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    String folder = claim.folder();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(FORMAT);
      out.writeUTF(relative(destination, folder));
      out.writeInt(removals.size());
      for (Entry file : removals) {
        out.writeUTF(relative(file.location(), folder));
        out.writeLong(file.length());
        out.writeLong(file.modified());
      }
      out.writeInt(moves.size());
      for (Move move : moves) {
        out.writeUTF(relative(move.from, folder));
        out.writeUTF(relative(move.to, folder));
      }
      for (List<String> locations :
          List.of(confirmations, marks, emptied, Stream.ofNullable(success).toList())) {
        out.writeInt(locations.size());
        for (String location : locations) {
          out.writeUTF(relative(location, folder));
        }
      }
      out.writeLong(lastSuccess);
      out.writeBoolean(isFinal);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    storage.write(claim.journal(), bytes.toByteArray());
  }

  /** Null once it has been carried out. */
  static @Nullable Journal read(Claim claim, Storage storage) {
    byte[] bytes = storage.readIfPresent(claim.journal());
    if (bytes == null) {
      return null;
    }
    String folder = claim.folder();
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      if (in.readInt() != FORMAT) {
        throw new IOException("It has another format.");
      }
      String destination = location(in, folder);
      List<Entry> removals = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        removals.add(
            new Entry(location(in, folder), false, in.readLong(), in.readLong(), List.of()));
      }
      List<Move> moves = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        Move move = new Move(location(in, folder), location(in, folder));
        if (!Locations.isWithin(move.from, folder)) {
          throw new IOException("It takes " + move.from + " from another folder.");
        }
        moves.add(move);
      }
      return new Journal(
          destination,
          locations(in, folder),
          removals,
          moves,
          locations(in, folder),
          locations(in, folder),
          locations(in, folder).stream().findAny().orElse(null),
          in.readLong(),
          in.readBoolean());
    } catch (IOException e) {
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "The journal %s of an unfinished commit is damaged, or is a newer release's. Read the table once with the release that wrote it."
              .formatted(claim.journal()),
          e);
    }
  }

  private static String relative(String location, String folder) {
    return Locations.isWithin(location, folder)
        ? "." + location.substring(folder.length())
        : location;
  }

  private static String location(DataInputStream in, String folder) throws IOException {
    String stored = in.readUTF();
    if (List.of(stored.split("/", -1)).contains("..")
        || (stored.startsWith(".") && !Locations.isWithin(folder + stored.substring(1), folder))) {
      throw new IOException(stored + " leads out of its folder.");
    }
    return stored.startsWith(".") ? folder + stored.substring(1) : stored;
  }

  private static List<String> locations(DataInputStream in, String folder) throws IOException {
    List<String> locations = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      locations.add(location(in, folder));
    }
    return locations;
  }
}
