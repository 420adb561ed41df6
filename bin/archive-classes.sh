# Sourced by bin/spindle: sets archive, the class-data archive that shortens start-up, and makes it if
# it is missing. It lies with the libraries, or in the user's cache if those cannot be written to.

archive=$lib/classes.jsa
if [[ ! -e $archive && ! -w $lib ]]; then
  archive=${XDG_CACHE_HOME:-$HOME/.cache}/spindle/classes/$(ls -lnL "$lib" "$(command -v "$java")" | cksum | cut -d' ' -f1).jsa
fi

# An archive that cannot be made is left empty, so that it is not tried again.
if [[ ! -e $archive ]] && mkdir -p "${archive%/*}" 2>/dev/null; then
  (
    if command -v flock >/dev/null; then flock 9; fi
    if [[ ! -e $archive ]]; then
      "$java" "@$lib/jvm.options" "-XX:ArchiveClassesAtExit=$archive.$$" -cp "$lib/*" \
        io.spindle.client.Rehearsal 9>&- || true
      touch "$archive.$$"
      mv -f "$archive.$$" "$archive"
    fi
  ) </dev/null >/dev/null 2>&1 9>"$archive.lock" || true
fi
