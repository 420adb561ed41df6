# Sourced by bin/spindle in a checkout: builds what the command needs if it is missing or older than
# its sources. SPINDLE_NO_BUILD=1 runs what is there.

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
  if ! (cd "$SPINDLE_HOME" && ./mvnw -B -q -Dquick -DnoDistribution -Dmaven.test.skip -pl "$modules" -am package) \
    >"$log" 2>&1; then
    cat "$log"
    echo "spindle: The build failed."
    return 1
  fi
}

if is_outdated; then
  mkdir -p "$SPINDLE_HOME/target"
  (
    if command -v flock >/dev/null; then flock 9; fi
    if is_outdated; then build 9>&-; fi
  ) 9>"$SPINDLE_HOME/target/build.lock" </dev/null >&2
fi
