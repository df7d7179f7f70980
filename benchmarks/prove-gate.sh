#!/usr/bin/env bash
# Measures the count gate itself: how often it fails a build against itself, and how often it catches planted work.
# Two JVMs are counted at a time, so on two cores each has the other core loaded. Usage: benchmarks/prove-gate.sh [ROUNDS]
set -euo pipefail
cd "$(dirname "$0")/.."
rounds=${1:-20}
kernels=engine/learner/src/main/java/dev/wordlearn/learner/internal/step/RowKernels.java
replay='replay rule=word-comp'
lanes='lanes rule=word-comp'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

./wordlearn bench --help >/dev/null
cp benchmarks/target/benchmarks.jar "$work/base.jar"

bench() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$work/base.jar" dev.wordlearn.benchmarks.harness.command.BenchMain "$@"
}

# plant NAME FIELD CODE: a copy of the build, with the code just after a pair's cells are summed.
plant() {
  mkdir "$work/$1"
  sed "s|extends Kernels {|& $2|; s|void measureSimilarities(Plan plan) {|& $3|" "$kernels" >"$work/$1/RowKernels.java"
  if [[ $(grep -c planted "$work/$1/RowKernels.java") != 2 ]]; then
    echo "RowKernels no longer has the method to plant in; update this script." >&2
    exit 2
  fi
  javac -J-XX:TieredStopAtLevel=1 -proc:none --release 17 -cp "$work/base.jar" -d "$work/$1/classes" "$work/$1/RowKernels.java"
  cp "$work/base.jar" "$work/$1.jar"
  jar --update --file "$work/$1.jar" -C "$work/$1/classes" .
}

# slow NAME LANES BENCHMARK: sums some pairs' cells twice, which changes no result. A trial plant shows how many pairs
# in a hundred make 3% of the benchmark's run.
slow() {
  local some=12 ratio
  again() { plant "$1" 'int planted;' "if (rows.lanes() $2 \&\& planted++ * $some % 100 < $some) sumGroups(plan);"; }
  again "$1-trial" "$2"
  ratio=$(round=0 judge "$1-trial" "$work/$1-trial.jar" "$3" | cut -d '|' -f 5)
  some=$(awk "BEGIN { printf \"%d\", $some * 0.03 / ($ratio - 1) + 0.5 }")
  again "$1" "$2"
}

# judge NAME HEAD BENCHMARKS: runs the gate against this round's count of the base, and keeps its status and its rows.
judge() {
  local status=0
  bench compare --count "$work/base-$round.json" "$2" --only "^($3)\$" >"$work/$1.md" 2>"$work/$1.log" || status=$?
  grep '^| `' "$work/$1.md" | sed "s/^/round $round, $1, exit $status /" | tee -a "$work/rows" || cat "$work/$1.log" >&2
}

count_base() { bench count "$work/base.jar" --only "^($replay|$lanes)\$" --out "$work/base-$1.json" >/dev/null 2>"$work/base.log" || cat "$work/base.log" >&2; }

count_base 0
slow summing '== 1' "$replay" &
slow lanes '> 1' "$lanes" &
wait
plant allocating 'static volatile Object planted;' 'if (rows.lanes() > 1) planted = new Object();'
round=0 judge allocating "$work/allocating.jar" "$lanes" &

for round in $(seq "$rounds"); do
  count_base "$round"
  judge itself "$work/base-$((round - 1)).json" "$replay|$lanes"
  judge summing "$work/summing.jar" "$replay" &
  judge lanes "$work/lanes.jar" "$lanes" &
  wait
done

tally() { grep -c "$1" "$work/rows" || true; }
ratios() { grep ", $1, " "$work/rows" | cut -d '|' -f 5 | tr -d ' ' | sort -n | sed -n '1p;$p' | paste -s -d ' ' | sed 's/ / to /'; }
passed=$(tally ", itself, exit 0 | .$replay.*| same ")
# A plant that came to 4% or more proves nothing about 3%, and is not counted.
summing=$(tally ", summing, exit 1 | .$replay.*| 1[.]0[23][0-9]*  *|.*slower.* in .[A-Za-z]*[.]sum")
in_lanes=$(tally ", lanes, exit 1 | .$lanes.*| 1[.]0[23][0-9]*  *|.*slower.* in .[A-Za-z]*[.]sum")
allocating=$(tally ", allocating, exit 1 | .$lanes.*new allocation")
cat <<END

A build against itself:        passed $passed of $rounds, at ratios of $(ratios itself)
More summing, alone:           caught and named $summing of $rounds, at $(ratios summing)
More summing, in lanes:        caught and named $in_lanes of $rounds, at $(ratios lanes)
An object a pair, in lanes:    caught $allocating of 1
END
((passed == rounds && 20 * summing >= 19 * rounds && 20 * in_lanes >= 19 * rounds && allocating == 1))
