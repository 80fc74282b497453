#!/usr/bin/env bash
# Searches soups as a Slurm job array, with a shard for each task, and then merges the shards.
#
#   search-array.sh FOLDER TASKS SOUPS_PER_TASK [--prefix TEXT] [--symmetry NAME] [--rule RULE]
#
# The result is FOLDER/total.json. If tasks fail or run out of time, the same command resumes them.
# sbatch takes its own options from the environment, such as SBATCH_PARTITION and SBATCH_TIMELIMIT.
# CPUS_PER_TASK gives each task more cores, and LIFE_WORKBENCH names the command to run.
set -euo pipefail

submit() {
  if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ || ! $3 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: ${0##*/} FOLDER TASKS SOUPS_PER_TASK [options of life-workbench search]" >&2
    exit 2
  fi
  local folder=$1 tasks=$2 soups=$3 script array
  shift 3
  script=$(realpath "$0")
  # Slurm runs a copy of this file, so the command is looked for now.
  LIFE_WORKBENCH=$(command -v "${LIFE_WORKBENCH:-${script%/*}/../dist/cli/life-workbench.cjs}") || {
    echo 'Cannot find life-workbench. Build it, or name it in LIFE_WORKBENCH.' >&2
    exit 2
  }
  LIFE_WORKBENCH=$(realpath "$LIFE_WORKBENCH")
  export LIFE_WORKBENCH
  # A wrong option is refused here, and not in every task's log.
  "$LIFE_WORKBENCH" search "$@" --soups 1 >/dev/null

  mkdir -p -- "$folder"
  cd -- "$folder"
  array=$(sbatch --parsable --job-name=soups --array="0-$((tasks - 1))" --requeue \
    --cpus-per-task="${CPUS_PER_TASK:-1}" --output=shard-%a.log "$script" --shard "$soups" "$@")
  echo "Submitted the array ${array%%;*}. Its result will be $PWD/total.json."
  sbatch --job-name=soups-merge --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
    --output=merge.log "$script" --merge "$tasks"
}

shard() {
  local soups=$1 task=$SLURM_ARRAY_TASK_ID
  shift
  exec "$LIFE_WORKBENCH" search "$@" --from "$((task * soups))" --soups "$soups" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --output "shard-$task.json"
}

merge() {
  local shards=() task
  for ((task = 0; task < $1; task++)); do shards+=("shard-$task.json"); done
  "$LIFE_WORKBENCH" merge "${shards[@]}" --json >total.json.tmp
  mv total.json.tmp total.json
}

case ${1-} in
  --shard) shard "${@:2}" ;;
  --merge) merge "$2" ;;
  *) submit "$@" ;;
esac
