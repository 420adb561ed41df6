# Sourced by bin/spindle: defines archive_classes, which makes the class-data archives that shorten
# start-up. They lie with the libraries, or in the user's cache if those cannot be written to.

# Sets archive to the file of this name, and makes it if it is missing. An archive only fits a class
# path that begins as its own did, so the second argument is how its JVMs will name $lib.
archive_classes() {
  archive=$lib/$1
  if [[ ! -e $archive && ! -w $lib ]]; then
    archive=${XDG_CACHE_HOME:-$HOME/.cache}/spindle/classes/$(ls -lnL "$lib" "$(command -v "$java")" | cksum | cut -d' ' -f1)-$1
  fi

  # An archive that cannot be made is left empty, so that it is not tried again.
  if [[ ! -e $archive ]] && mkdir -p "${archive%/*}" 2>/dev/null; then
    (
      if command -v flock >/dev/null; then flock 9; fi
      [[ ! -e $archive ]] || exit 0
      work=$(mktemp -d)
      trap 'rm -rf "$work"' EXIT
      [[ $2 == /* ]] || ln -s "$lib" "$work/$2"
      (cd "$work" && "$java" "@$lib/jvm.options" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$archive.$$" \
        -cp "$2/*" io.spindle.client.rehearsal.Rehearsal 9>&-) || true
      touch "$archive.$$"
      mv -f "$archive.$$" "$archive"
    ) </dev/null >/dev/null 2>&1 9>"$archive.lock" || true
  fi
}
