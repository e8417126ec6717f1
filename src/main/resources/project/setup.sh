#!/bin/sh
# Registers this project, its environments and the settings that it needs in your Apache Hop.
# Run it again after the project has moved or gained an environment or a jar.
set -eu
project=@PROJECT@
home=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

hop=${HOP_HOME:-$(dirname -- "$(command -v hop-conf.sh || echo /nowhere/)")}
if [ ! -f "$hop/hop-conf.sh" ]; then
  echo "Set HOP_HOME to the folder of Apache Hop, which holds hop-conf.sh." >&2
  exit 2
fi

# Hop refuses to create what it has already.
register() {
  kind=$1
  shift
  if ! log=$(sh "$hop/hop-conf.sh" "--$kind-create" "$@" 2>&1) &&
    ! log=$(sh "$hop/hop-conf.sh" "--$kind-modify" "$@" 2>&1); then
    printf '%s\n' "$log" >&2
    exit 1
  fi
}

register_project() {
  register project --project="$project" --project-home="$home" --project-keep-config-file "$@"
}

register_project
echo "Project $project: $home"

for setting in @SETTINGS@; do
  register_project --set-variable="$setting"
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
