package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that a job leaves in a directory, named {@code KIND.PID.RANDOM}. */
public record Markers(Path directory) {
  public record Marker(long pid, String content) {}

  public List<Marker> of(String kind) throws IOException {
    List<Marker> markers = new ArrayList<>();
    try (var files = Files.newDirectoryStream(directory, kind + ".*")) {
      for (Path file : files) {
        long pid = Long.parseLong(file.getFileName().toString().split("\\.", -1)[1]);
        markers.add(new Marker(pid, Files.readString(file)));
      }
    }
    return markers;
  }

  public Marker only(String kind) throws IOException {
    List<Marker> markers = of(kind);
    assertThat(markers).as(kind + " markers").hasSize(1);
    return markers.get(0);
  }

  public void await(String kind, Run job) throws Exception {
    job.await("a " + kind + " marker is left", () -> !of(kind).isEmpty());
  }

  public void leave(String kind) throws IOException {
    Files.createFile(directory.resolve(kind + ".0.0"));
  }

  /** The directory, as the job's argument. */
  @Override
  public String toString() {
    return directory.toString();
  }
}
