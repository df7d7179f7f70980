import re
import subprocess
import sysconfig
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import wordlearn

PACKAGE = Path(__file__).parent.parent


def test_the_notebook_goes_from_a_corpus_to_a_fit_and_a_figure(tmp_path):
    notebook = nbformat.read(PACKAGE / "examples" / "from-corpus-to-fit.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": str(tmp_path)}}).execute()

    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in data for data in shown) == 3
    assert "Predicted accuracy" in Path("fit.svg").read_text()


def test_the_manuals_python_runs():
    page = (PACKAGE.parent / "docs" / "python.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})

    assert Path("lambda.pdf").read_bytes().startswith(b"%PDF")


def test_the_script_is_the_command_line():
    script = Path(sysconfig.get_path("scripts"), "wordlearn")
    version = subprocess.run([script, "--version"], capture_output=True, text=True, check=True)
    subprocess.run([script, "paper", "--pairs", "300", "--orders", "2"], check=True)

    assert version.stdout == f"wordlearn {wordlearn.__version__}\n"
    assert Path("wordlearn-report/report.html").exists()
