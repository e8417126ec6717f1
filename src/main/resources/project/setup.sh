#!/bin/sh
# Registers this project, its environments and the settings that it needs in your Apache Hop.
# Run it again after the project has moved or gained an environment or a jar.
set -eu
project=@PROJECT@
home=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
case $home in
*,*)
  echo "Hop cannot open a project whose path has a comma. Rename or move this folder." >&2
  exit 2
  ;;
esac

hop=${HOP_HOME:-$(dirname -- "$(command -v hop-conf.sh || echo /nowhere/)")}
if [ ! -f "$hop/hop-conf.sh" ]; then
  echo "Set HOP_HOME to the folder of Apache Hop, which holds hop-conf.sh." >&2
  exit 2
fi

@JAVA@
config=$(cd -- "$hop" && mkdir -p -- "${HOP_CONFIG_FOLDER:-config}" && cd -- "${HOP_CONFIG_FOLDER:-config}" && pwd)

configure() {
  log=$(sh "$hop/hop-conf.sh" "$@" 2>&1)
}

give_up() {
  printf '%s\n' "$log" >&2
  exit 1
}

# Hop refuses to create what it has already.
register() {
  kind=$1
  shift
  configure "--$kind-create" "$@" || configure "--$kind-modify" "$@" || give_up
}

register project --project="$project" --project-home="$home" --project-keep-config-file
echo "Project $project: $home"

# Hop 2.19 does not save --set-variable, and overwrites a change to its own file, so it changes a copy.
for setting in @SETTINGS@; do
  cp -p -- "$config/hop-config.json" "$config/etl2hop-new.json"
  configure --config-file="$config/etl2hop-new.json" --config-file-set-variables="$setting" || give_up
  cat -- "$config/etl2hop-new.json" >"$config/hop-config.json"
  rm -f -- "$config/etl2hop-new.json" "$config/etl2hop-new.json.old"
  echo "Setting $setting, for every project of this Hop"
done

for file in "$home"/environments/*-config.json; do
  name=$(basename -- "$file" -config.json)
  # Git leaves the secrets out of a clone.
  [ -f "$home/environments/$name-secrets.json" ] ||
    (umask 077 && echo '{ "variables": [] }' >"$home/environments/$name-secrets.json")
  files="\${PROJECT_HOME}/environments/$name"
  register environment --environment="$project-$name" --environment-project="$project" \
    --environment-purpose="$name" --environment-config-files="$files-config.json,$files-secrets.json"
  echo "Environment $project-$name"
done

# Java classes in pipelines see only lib/core.
rm -f -- "$hop/lib/core/etl2hop.$project."*.jar
for jar in "$home"/lib/*.jar; do
  [ -f "$jar" ] || continue
  cp -- "$jar" "$hop/lib/core/etl2hop.$project.${jar##*/}"
  echo "Jar $hop/lib/core/etl2hop.$project.${jar##*/}"
done
