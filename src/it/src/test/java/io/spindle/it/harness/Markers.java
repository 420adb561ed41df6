package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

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

  /** The runs that left a task's marker of this kind, in the order of their launch. */
  public List<Task> tasks(String kind) throws IOException {
    return of(kind).stream().map(Task::of).sorted(Comparator.comparing(Task::id)).toList();
  }

  public List<Task> tasksSince(String kind, List<Task> earlier) throws IOException {
    return tasks(kind).stream().filter(task -> !earlier.contains(task)).toList();
  }

  public List<Task> awaitTasks(String kind, int count, Run job) throws Exception {
    job.await(count + " " + kind + " markers are left", () -> of(kind).size() >= count);
    return tasks(kind);
  }

  /**
   * Of the map tasks, exactly the lost ones have run again, once and in one attempt at the stage.
   */
  public void assertOneRoundRedid(List<Task> maps, Predicate<Task> lost) throws IOException {
    List<Task> reruns = tasksSince("map", maps);
    assertThat(reruns)
        .extracting(Task::partition)
        .containsExactlyInAnyOrderElementsOf(
            maps.stream().filter(lost).map(Task::partition).toList());
    assertThat(reruns.stream().map(Task::round).distinct()).as("rounds of recovery").hasSize(1);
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
