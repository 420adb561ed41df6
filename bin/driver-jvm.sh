# Sourced by bin/spindle: sets the array jvm. A JVM cannot change its own heap, so the few settings
# that shape the driver's are read here, as the launcher will read them. Anything but their plain
# forms is left to the launcher's own parser, in a short JVM of its own.

is_driver='' master='' deploy_mode='' heap=1g user_options=() is_plain=1

# Takes one line of a properties file, or a key=value. A later line overrides an earlier one.
note_setting() {
  [[ $1 != *\\* ]] || is_plain=
  [[ $1 =~ ^[[:space:]]*(spark\.[A-Za-z.]+)[[:space:]]*[=:[:space:]][[:space:]]*(.*[^[:space:]])? ]] ||
    return 0
  local value=${BASH_REMATCH[2]}
  case ${BASH_REMATCH[1]} in
    spark.master) master=$value ;;
    spark.submit.deployMode) deploy_mode=$value ;;
    spark.driver.memory) heap=$value ;;
    spark.driver.extraJavaOptions)
      [[ $value != *[\'\"$'\n']* && $value != *-Xmx* ]] || is_plain=
      read -ra user_options <<<"$value"
      ;;
    spark.driver.defaultJavaOptions | spark.driver.extraLibraryPath) is_plain= ;;
  esac
}

read_submit_options() {
  local flag value line confs=() flags=() file=$SPINDLE_CONF_DIR/spindle-defaults.conf
  [[ -f $file ]] || file=$SPINDLE_CONF_DIR/spark-defaults.conf
  while [[ $1 == -?* ]]; do
    flag=${1%%=*} value=${1#*=}
    case $1 in
      *=* | -h | --help | -v | --verbose | --version | --supervise | --load-spark-defaults | --dry-run | -S | --silent | --header) ;;
      *) shift && value=$1 ;;
    esac
    shift || true
    case $flag in
      --properties-file) file=$value ;;
      --conf | -c) confs+=("$value") ;;
      --master) flags+=("spark.master=$value") ;;
      --deploy-mode) flags+=("spark.submit.deployMode=$value") ;;
      --driver-memory) flags+=("spark.driver.memory=$value") ;;
      --driver-java-options) flags+=("spark.driver.extraJavaOptions=$value") ;;
      --driver-library-path | --load-spark-defaults | --extra-properties-file) is_plain= ;;
    esac
  done
  if [[ -f $file && -r $file ]]; then
    while IFS= read -r line || [[ $line ]]; do note_setting "${line#$'\xef\xbb\xbf'}"; done <"$file"
  fi
  for line in "${confs[@]}" "${flags[@]}"; do note_setting "$line"; done
  [[ $heap =~ ^([1-9][0-9]{2,5}[mM]|[1-9][0-9]{0,2}[gG])$ ]] || is_plain=
  [[ $master == yarn-cluster || $deploy_mode == cluster ]] || is_driver=1
}

# Prints nothing if the options are wrong. The launcher proper then says why.
ask_launcher() {
  local word words=()
  while IFS= read -r -d '' word; do words+=("$word"); done \
    < <("$java" "@$lib/jvm.options" -XX:TieredStopAtLevel=1 "${run[@]}" driver-jvm "$@" 2>/dev/null)
  heap=${words[0]} user_options=("${words[@]:2}") is_driver=${words[0]:+1}
  if [[ ${words[1]} ]]; then export LD_LIBRARY_PATH=${words[1]}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}; fi
}

if [[ $1 == submit || $1 == run-example || $1 == sql ]]; then
  read_submit_options "${@:2}"
  [[ $is_plain ]] || ask_launcher "${@:2}"
fi
if [[ $is_driver ]]; then
  user_options=("-Xmx$heap" "${user_options[@]}")
else
  user_options=(-Xmx1g -XX:TieredStopAtLevel=1)
fi

jvm=()
other_collector='-XX:\+Use(Serial|G1|Z|Shenandoah|Epsilon)GC'
huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
while read -ra options; do
  case ${options[0]} in
    '' | '#'*) continue ;;
    -XX:+Use*GC) [[ ! "${user_options[*]} $JAVA_TOOL_OPTIONS $JDK_JAVA_OPTIONS" =~ $other_collector ]] || continue ;;
    *HugePages) [[ -r $huge_pages && $(<$huge_pages) != *'[never]'* ]] || continue ;;
  esac
  jvm+=("${options[@]}")
done <"$lib/jvm.options"
jvm+=("${user_options[@]}")
