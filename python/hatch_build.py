"""Builds the Java side with Maven, and puts its launchers and jars inside the package."""

import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JavaHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        # A source archive has no checkout around it, and carries the jars already.
        if (package / "PKG-INFO").exists():
            return
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("Building wordlearn needs Maven (mvn) and a JDK, 17 or later. A wheel needs neither.")
        command = [maven, "-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "cli", "-am", "package"]
        subprocess.run(command, cwd=package.parent, check=True)

        cli = package.parent / "cli"
        java = package / "src" / "wordlearn" / "_java"
        shutil.rmtree(java, ignore_errors=True)
        shutil.copytree(cli / "src" / "dist", java)
        (java / "lib").mkdir(exist_ok=True)
        built = cli / "target" / "lib"
        for jar in ["wordlearn.jar", *class_path(built / "wordlearn.jar")]:
            shutil.copy(built / jar, java / "lib")


def class_path(jar: Path) -> list[str]:
    """Names the jars that this one uses. Its folder may also hold those of earlier builds."""
    with zipfile.ZipFile(jar) as archive:
        lines = archive.read("META-INF/MANIFEST.MF").decode().replace("\r\n ", "").splitlines()
    return next(line for line in lines if line.startswith("Class-Path:")).split()[1:]
