"""The Java distribution's launcher. It is the command line, and it knows which Java to start, and how."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from wordlearn._errors import WordlearnError

BIN = Path(__file__).parent / "_java" / "bin"
LAUNCHER = [str(BIN / "wordlearn.cmd")] if sys.platform == "win32" else ["/bin/sh", str(BIN / "wordlearn")]
LIBRARIES = {"win32": "bin/server/jvm.dll", "darwin": "lib/server/libjvm.dylib"}
OLDEST_JAVA = 17


class Java(NamedTuple):
    library: Path
    jar: str
    flags: list[str]


def main() -> None:
    command = [*LAUNCHER, *sys.argv[1:]]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def java_for_sweeps() -> Java:
    """Has the launcher start Java as for a sweep, only to print its settings. A Java that fails so ends no session."""
    own = os.environ.get("WORDLEARN_OPTS", "")
    asking = {**os.environ, "WORDLEARN_OPTS": f"{own} -XX:+PrintVMOptions -XshowSettings:properties --dry-run"}
    told = subprocess.run([*LAUNCHER, "sweep"], env=asking, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    text = os.fsdecode(told.stdout + told.stderr).replace("\r", "")
    properties = dict(re.findall(r"^ {4}([\w.]+) = (.*)$", text, re.MULTILINE))
    if told.returncode != 0:
        problem = re.sub(r"(?m)^(VM option .*|Property settings:| {4}.*|)\n", "", text).removeprefix("wordlearn: ")
        raise WordlearnError(
            f"{problem.strip()}\nwordlearn needs a JRE, {OLDEST_JAVA} or later, such as conda's openjdk"
            " or Debian's default-jre-headless."
        )
    lanes = [line for line in (BIN / "lanes.options").read_text().splitlines() if line.startswith("-")]
    tuning = [f"-XX:{name}" for name in re.findall(r"(?m)^VM option '(.*)'$", text) if name != "+PrintVMOptions"]
    library = Path(properties["java.home"], LIBRARIES.get(sys.platform, "lib/server/libjvm.so"))
    return Java(library, properties["java.class.path"], ["-Xlog:disable", *lanes, *tuning, *own.split()])
