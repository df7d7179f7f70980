#!/usr/bin/env bash
# Measures the count gate itself: how often it fails a build against itself, and how often it catches and names a plant.
# Two JVMs are counted at a time, so on two cores each has the other core loaded.
#
# Usage: benchmarks/prove-gate.sh [ROUNDS [DIR [COUNTS]]]
# DIR keeps the builds and the counts, so that a later call goes on where this one stopped, after at most COUNTS more.
# Exits 0 if the gate is proved, 1 if it is not, and 3 if counts are left.
set -euo pipefail
rounds=${1:-10}
allowed=${3:-1000000}
if (($# > 1)); then mkdir -p "$2" && work=$(cd "$2" && pwd); else work=$(mktemp -d) && trap 'rm -rf "$work"' EXIT; fi
cd "$(dirname "$0")/.."

# Each plant's benchmark, the row that must be slower, and the method that its reason must name.
plants=(fit skipGram scattered work branch)
paths=(fit skipGram lanes replay)
declare -A path=([work]=replay [scattered]=lanes [branch]=replay [fit]=fit [skipGram]=skipGram)
declare -A event=([scattered]=': cache misses' [branch]=': mispredicted branches')
declare -A method=([work]=sumReferents [scattered]='Cells\|List' [branch]=addToTotals [fit]='' [skipGram]='FloatKernels\|GradientStep')

bench() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$work/base.jar" dev.wordlearn.benchmarks.harness.command.BenchMain "$@"
}

# count BUILD PATH ROUND: starts the count beside at most one other, unless it is there already.
count() {
  [[ ! -f $work/$1-$2-$3.json ]] || return 0
  if ((allowed-- <= 0)); then left=1 && return; fi
  (($(jobs -rp | wc -l) < 2)) || wait -n || true
  bench count "$work/$1.jar" --only "^$2( rule=word-comp)?\$" --out "$work/$1-$2-$3.json" >/dev/null &
}

# plant NAME CLASS METHOD CODE: a copy of the build, with the code at the start of the class's first method that matches.
# The code has a static int `planted`, and AGAIN calls the method with its own arguments.
plant() {
  local source="$work/$1/$2.java"
  mkdir -p "$work/$1"
  METHOD=$3 CODE=$4 perl -0pe '
    s{(?<=\w )(?=$ENV{METHOD})(\w+)\(([^)]*)\)\s*\{}{
      my ($head, $name, $parameters, $code) = ($&, $1, $2, $ENV{CODE});
      my $arguments = join ", ", $parameters =~ /(\w+)\s*(?:,|$)/g;
      $code =~ s/AGAIN/$name($arguments)/;
      "$head $code"
    }e or die "no method matches $ENV{METHOD}; update prove-gate.sh\n";
    s/import org.jspecify.*|\@Nullable//g;
    s/\}\s*$/static int planted; }/' "$(git ls-files "engine/*/main/*/$2.java")" >"$source"
  javac -J-XX:TieredStopAtLevel=1 -proc:none --release 17 -cp "$work/base.jar" -d "$work/$1/classes" "$source"
  cp "$work/base.jar" "$work/$1.jar"
  jar -J-XX:TieredStopAtLevel=1 --update --file "$work/$1.jar" -C "$work/$1/classes" .
}

spin() { plant work RowKernels 'sumReferents\(' "for (int turn = 0; turn < $1; turn++) planted = planted * planted + turn;"; }

# judge BASE HEAD: prints the gate's rows for two counts, each after its exit status.
judge() {
  [[ -f $work/$1.json && -f $work/$2.json ]] || return 0
  if [[ ! -s $work/$2.rows ]]; then
    local status=0
    bench compare --count "$work/$1.json" "$work/$2.json" >"$work/verdict.md" || status=$?
    grep '^| `' "$work/verdict.md" | tr -s ' ' | sed "s/^/exit $status /" >"$work/$2.rows"
  fi
  cat "$work/$2.rows"
}

prepare() {
  if [[ ! -f $work/base.jar ]]; then
    ./wordlearn bench --help >/dev/null
    cp benchmarks/target/benchmarks.jar "$work/base.jar"
  fi
  git describe --always --dirty >"$work/commit"
  # Lanes keep their cells where the script puts them, whatever numbers the plans gave them.
  plant scattered Script 'plan\(' 'if (planted++ == 0) {
    java.util.function.IntUnaryOperator moved = slot -> slot == 0 ? 0 : 1 + (int) (slot * 1000003L % (slotEnd - 1));
    for (int pair = 0; pair < pages.size; pair++) {
      pages.open(pair, cursor);
      for (int at = cursor.sums; at < cursor.end; at++) {
        boolean target = at >= cursor.sumsEnd && at < cursor.copiesEnd && (at - cursor.sumsEnd) % 2 == 0;
        int bits = target ? 0 : cursor.entryBits();
        cursor.code[at] = moved.applyAsInt(cursor.code[at] >>> bits) << bits | cursor.code[at] & (1 << bits) - 1;
      }
    }
    cold.replaceAll(moved);
    for (Gold gold : golds) if (gold != null) java.util.Arrays.setAll(gold.cells, i -> moved.applyAsInt(gold.cells[i]));
  }'
  plant branch RowKernels 'addToTotals\(' \
    'for (int i = 0; i < plan.groupCount * plan.wordCount; i++) if (rows.get(gains + i, 0) < 0.1) planted++;'
  plant fit Fit 'run\(' 'if (planted++ % 2 == 0) AGAIN;'
  plant skipGram GradientStep 'skipGram\(' 'if (planted++ % 5 == 0) AGAIN;'
}

left=0
[[ -f $work/skipGram.jar ]] || prepare
for each in "${paths[@]}"; do count base "$each" 0; done
# Trials halve the range of turns until the plant is 3% of a run. Its cost is not in proportion to them.
turns=50 step=25
until [[ -f $work/sized ]]; do
  [[ -f $work/work-replay-turns$turns.json ]] || spin "$turns"
  count work replay "turns$turns"
  wait
  ((left == 0)) || exit 3
  size=$(judge base-replay-0 "work-replay-turns$turns" | awk -F '|' '$2 !~ /:/ { printf "%d", 1000 * ($5 - 1) }')
  if (((size >= 26 && size <= 34) || step == 0)); then touch "$work/sized"; fi
  turns=$((size < 30 ? turns + step : turns - step)) step=$((step / 2))
done
for round in $(seq "$rounds"); do
  for each in "${paths[@]}"; do count base "$each" "$round"; done
  for name in "${plants[@]}"; do count "$name" "${path[$name]}" "$round"; done
done
wait

# only EVENT: keeps the rows of that event. Those of instructions have no name after the benchmark's.
only() { grep "^[^|]*| \`[^:|]*$1\` " || true; }
ratios() { cut -d '|' -f 5 | tr -d ' ' | sort -n | sed -n '1p;$p' | paste -s -d ' ' | sed 's/ / to /'; }
lines() { grep -c "$1" || true; }
proved=1
echo "Commit $(cat "$work/commit")"
for each in "${paths[@]}"; do
  rows=$(for round in $(seq "$rounds"); do judge "base-$each-$((round - 1))" "base-$each-$round"; done)
  passed=$(only '' <<<"$rows" | lines '^exit 0')
  echo "$each against itself: passed $passed of $(only '' <<<"$rows" | lines .); instructions $(only '' <<<"$rows" | ratios)," \
    "misses $(only ': cache misses' <<<"$rows" | ratios), branches $(only ': mispredicted branches' <<<"$rows" | ratios)"
  ((passed == rounds)) || proved=0
done
for name in "${plants[@]}"; do
  rows=$(for round in $(seq "$rounds"); do judge "base-${path[$name]}-$round" "$name-${path[$name]}-$round"; done | only "${event[$name]:-}")
  # More work that came to 4% proves nothing about 3%.
  size=$([[ $name == work ]] && echo '| 1[.]0[23][0-9]* |' || true)
  caught=$(lines "^exit 1 .*$size.*slower.* in \`.*\(${method[$name]}\)" <<<"$rows")
  echo "$name, planted: caught and named $caught of $(lines . <<<"$rows"), at $(ratios <<<"$rows")"
  ((10 * caught >= 9 * rounds)) || proved=0
done
((left == 0)) || exit 3
((proved))
