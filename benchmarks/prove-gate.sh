#!/usr/bin/env bash
# Measures the count gate itself: how often it fails a build against itself, and how often it catches planted work.
# Two JVMs are counted at a time, so on two cores each has the other core loaded. Usage: benchmarks/prove-gate.sh [ROUNDS]
set -euo pipefail
cd "$(dirname "$0")/.."
rounds=${1:-20}
rows=engine/learner/src/main/java/dev/wordlearn/learner/internal/rows
replay='replay rule=word-comp'
lanes='lanes rule=word-comp'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

./wordlearn bench --help >/dev/null
cp benchmarks/target/benchmarks.jar "$work/base.jar"

bench() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$work/base.jar" dev.wordlearn.benchmarks.harness.command.BenchMain "$@"
}

# plant NAME CLASS FIELD STATEMENT: a copy of the build, with the statement at the start of the class's summing of cells.
plant() {
  mkdir "$work/$1"
  sed "s|@Override||; s|public void sumGroups(Plan plan, int sums, int copies) {|$3 & $4|" "$rows/$2.java" >"$work/$1/$2.java"
  if ! grep -q planted "$work/$1/$2.java"; then
    echo "$2 no longer has the method to slow down; update this script." >&2
    exit 2
  fi
  javac -proc:none --release 17 --add-modules jdk.incubator.vector -nowarn -cp "$work/base.jar" -d "$work/$1/classes" "$work/$1/$2.java"
  cp "$work/base.jar" "$work/$1.jar"
  jar --update --file "$work/$1.jar" -C "$work/$1/classes" .
}

# Summing twice changes no result. Each period makes that about 3% of a run; the ratios below show what it came to.
again() { echo "if (++planted % $1 == 0) sumGroups(plan, sums, copies);"; }
plant summing ScalarRows 'int planted;' "$(again 8)"
plant lanes SimdRows 'int planted;' "$(again 7)"
plant allocating SimdRows 'static volatile Object planted;' 'planted = new Object();'

# judge NAME HEAD BENCHMARKS: runs the gate against this round's count of the base, and keeps its status and its rows.
judge() {
  local status=0
  bench compare --count "$work/base-$round.json" "$2" --only "^($3)\$" >"$work/$1.md" 2>"$work/$1.log" || status=$?
  grep '^| `' "$work/$1.md" | sed "s/^/round $round, $1, exit $status /" | tee -a "$work/rows" || cat "$work/$1.log" >&2
}

count_base() { bench count "$work/base.jar" --only "^($replay|$lanes)\$" --out "$work/base-$1.json" >/dev/null 2>"$work/base.log" || cat "$work/base.log" >&2; }

count_base 0
for round in $(seq "$rounds"); do
  count_base "$round"
  judge itself "$work/base-$((round - 1)).json" "$replay|$lanes"
  judge summing "$work/summing.jar" "$replay" &
  judge lanes "$work/lanes.jar" "$lanes" &
  wait
done
judge allocating "$work/allocating.jar" "$lanes"

tally() { grep -c "$1" "$work/rows" || true; }
ratios() { grep ", $1, " "$work/rows" | cut -d '|' -f 5 | tr -d ' ' | sort -n | sed -n '1p;$p' | paste -s -d ' ' | sed 's/ / to /'; }
passed=$(tally ", itself, exit 0 | .$replay.*| same ")
summing=$(tally ", summing, exit 1 | .$replay.*slower.* in .ScalarRows.sumGroups")
in_lanes=$(tally ", lanes, exit 1 | .$lanes.*slower.* in .SimdRows.sumGroups")
allocating=$(tally ", allocating, exit 1 | .$lanes.*new allocation")
cat <<END

A build against itself:        passed $passed of $rounds, at ratios of $(ratios itself)
More summing, alone:           caught and named $summing of $rounds, at $(ratios summing)
More summing, in lanes:        caught and named $in_lanes of $rounds, at $(ratios lanes)
An object a pair, in lanes:    caught $allocating of 1
END
((passed == rounds && 20 * summing >= 19 * rounds && 20 * in_lanes >= 19 * rounds && allocating == 1))
