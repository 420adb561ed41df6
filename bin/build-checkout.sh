# Sourced by bin/spindle in a checkout: builds what the command needs if it is missing or older than
# its sources, then makes the class-data archive. SPINDLE_NO_BUILD=1 runs what is there.

modules=client
sources=(core yarn-aux-shuffle container-runtime appmaster sql client)
products=("$lib/spindle-client.jar")
if [[ $1 == demo || $1 == run-example ]]; then
  modules+=,src/examples
  sources+=(src/examples)
  products+=("$SPINDLE_HOME/src/examples/target/spindle-examples.jar")
fi
if [[ $1 == demo || $1 == mini-cluster ]]; then
  modules+=,src/minicluster
  sources+=(src/minicluster)
  products+=("$SPINDLE_HOME/src/minicluster/target/classpath.txt")
fi

is_outdated() {
  [[ -z $SPINDLE_NO_BUILD ]] || return 1
  local module product inputs=("$SPINDLE_HOME/pom.xml")
  for module in "${sources[@]}"; do
    inputs+=("$SPINDLE_HOME/$module/pom.xml" "$SPINDLE_HOME/$module/src/main")
  done
  for product in "${products[@]}"; do
    [[ -f $product && -z $(find "${inputs[@]}" -newer "$product" -print -quit) ]] || return 0
  done
  return 1
}

build() {
  local log=$SPINDLE_HOME/target/build.log
  echo "Building Spindle..."
  if ! (cd "$SPINDLE_HOME" && ./mvnw -B -q -Dquick -Dmaven.test.skip -pl "$modules" -am package) \
    >"$log" 2>&1; then
    cat "$log"
    echo "spindle: The build failed."
    return 1
  fi
}

# An archive that cannot be made is left empty, so that it is not tried again before the next build.
archive_classes() {
  local draft=$lib/classes.draft
  "$java" "@$lib/jvm.options" "-XX:ArchiveClassesAtExit=$draft" -cp "$lib/*" \
    io.spindle.client.Rehearsal >/dev/null 2>&1 || true
  touch "$draft"
  mv -f "$draft" "$lib/classes.jsa"
}

if is_outdated || [[ -w $lib && ! -e $lib/classes.jsa ]]; then
  mkdir -p "$SPINDLE_HOME/target"
  (
    if command -v flock >/dev/null; then flock 9; fi
    if is_outdated; then build 9>&-; fi
    [[ -e $lib/classes.jsa ]] || archive_classes 9>&-
  ) 9>"$SPINDLE_HOME/target/build.lock" </dev/null >&2
fi
