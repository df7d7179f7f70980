"""Times one sweep from Python and on the command line, in turns. Run it with the package installed.

    python benchmarks/python_sweep.py ROUNDS NAME=VALUE...
    python benchmarks/python_sweep.py 5 corpus=speech.txt pairs=20000 lambda=1e-7:1e-1:4096:log
"""

import statistics
import subprocess
import sys
import tempfile
import time

# The call includes starting Java. The whole process also includes importing pandas, which a notebook has done already.
CALL = """
import sys, time
from wordlearn import sweep
start = time.perf_counter()
sweep(**dict(option.split("=", 1) for option in sys.argv[1:]))
print(time.perf_counter() - start)
"""


def run(*arguments):
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - start, done.stdout


def main(rounds, options):
    times = {"command line": [], "Python, the call": [], "Python, the process": []}
    run("-m", "wordlearn", "--version")  # the first start makes the archive of classes
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as scratch:
            flags = [f"--{option}" for option in options]
            times["command line"].append(run("-m", "wordlearn", "sweep", *flags, f"--out={scratch}/grid.csv")[0])
        whole, printed = run("-c", CALL, *options)
        times["Python, the call"].append(float(printed))
        times["Python, the process"].append(whole)
    for name, seconds in times.items():
        ratio = statistics.median(seconds) / statistics.median(times["command line"])
        print(f"{name:20} {statistics.median(seconds):6.2f} s  {ratio:.2f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
