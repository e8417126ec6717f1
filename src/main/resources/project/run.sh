#!/bin/sh
# Runs a job by its name. Relative paths in the job start from the working folder.
set -eu
project=@PROJECT@
home=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

refuse() {
  printf '%s\n' "$1" >&2
  exit 2
}

usage() {
  refuse "Usage: $0 JOB [-e ENVIRONMENT] [NAME=VALUE]...
Jobs:
$(awk '{ print "  " $1 }' "$home/job-list.txt")"
}

[ $# -gt 0 ] || usage
job=$1
shift
found=
while read -r short base environment entry; do
  if [ "$job" = "$short" ] || [ "$job" = "$base" ]; then
    found=yes
    break
  fi
done <<LIST
$(tr -d '\r' <"$home/job-list.txt")
LIST
[ -n "$found" ] || { printf 'There is no job %s.\n' "$job" >&2 && usage; }

left=$#
while [ "$left" -gt 0 ]; do
  case $1 in
  -e)
    [ "$left" -gt 1 ] || usage
    environment=$2
    shift
    left=$((left - 1))
    ;;
  [!-=]*=*)
    name=${1%%=*}
    # A job whose values differ from those of other jobs has variables of its own.
    if grep -qF -- "\"$base.$name\"" "$home"/environments/*.json; then
      name=$base.$name
    fi
    set -- "$@" "--parameters=$name=\"${1#*=}\""
    ;;
  *) usage ;;
  esac
  shift
  left=$((left - 1))
done
[ -f "$home/environments/$environment-config.json" ] ||
  refuse "There is no environment $environment in $home/environments."

hop=${HOP_HOME:-$(dirname -- "$(command -v hop-run.sh || echo /nowhere/)")}
[ -f "$hop/hop-run.sh" ] || refuse "Set HOP_HOME to the folder of Apache Hop, which holds hop-run.sh."
case ${HOP_OPTIONS:-} in
*HOP_CONFIG_FOLDER*) ;;
*)
  (cd -- "$hop" && grep -qsF -- "\"$project-$environment\"" "${HOP_CONFIG_FOLDER:-config}/hop-config.json") ||
    refuse "Hop does not know the environment $project-$environment: run $home/setup.sh first."
  ;;
esac
for jar in "$home"/lib/*.jar; do
  [ ! -f "$jar" ] || cmp -s -- "$jar" "$hop/lib/core/etl2hop.$project.${jar##*/}" ||
    refuse "Hop does not have the current ${jar##*/}: run $home/setup.sh first."
done

@JAVA@
# Hop ends with 1 for every failure, so a job that has a code of its own leaves it in this file.
ETL2HOP_EXIT_FILE=$(mktemp)
export ETL2HOP_EXIT_FILE
trap 'rm -f -- "$ETL2HOP_EXIT_FILE"' EXIT
status=0
# Hop splits parameters at commas unless it is given another separator.
sh "$hop/hop-run.sh" --runconfig=local --environment="$project-$environment" --file="$home/$entry" \
  --parameters-separator="$(printf '\037')" --parameters="BASE_FOLDER=\"$PWD\"" "$@" || status=$?
[ ! -s "$ETL2HOP_EXIT_FILE" ] || status=$(($(cat -- "$ETL2HOP_EXIT_FILE") & 255))
exit "$status"
