"""Tables between Java and pandas. A column crosses as one array, and has the type that reading its CSV would give."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wordlearn import _jvm
from wordlearn._errors import InputError


def plain(value: Any) -> Any:
    """Returns a Java list, map or record as Python's own."""
    return json.loads(str(_jvm.bridge().json(value)))


def frame(columns: Any) -> pd.DataFrame:
    return pd.DataFrame({name: _column(columns, name) for name in plain(columns.names())})


def table(reply: Any, name: str) -> pd.DataFrame:
    return frame(_jvm.finish(reply.table(name), name))


def _column(columns: Any, name: str) -> Any:
    kind = str(columns.type(name))
    if kind == "TEXT":
        texts = _jvm.bridge().texts(columns.texts(name))
        distinct = pd.Series([text or np.nan for text in json.loads(str(texts.distinct()))])
        return distinct.take(np.array(texts.places(), dtype=np.intp)).reset_index(drop=True)
    numbers = np.array(columns.numbers(name), dtype=np.float64)
    if kind == "NUMBER" or np.isnan(numbers).any():
        return numbers
    return numbers.astype(np.int64 if kind == "WHOLE" else bool)


def read_csv(file: str) -> pd.DataFrame:
    """Reads a sweep's file to the bit. `null` and `12` stay words, and `'=1` loses its guard against formulas."""
    labels = ["word", "child"]
    rows = pd.read_csv(
        file, float_precision="round_trip", keep_default_na=False, na_values=[""], dtype=dict.fromkeys(labels, str)
    )
    for name in rows.columns.intersection(labels):
        rows[name] = rows[name].str.replace(r"^'(?=[=+@-])", "", regex=True)
    return rows


def write(rows: pd.DataFrame, option: str, stem: Path) -> Path:
    """Writes a DataFrame as the file that an option reads, and returns its name. A named index is a column."""
    rows = rows.reset_index(drop=not any(rows.index.names))
    listed = [name for name, cells in rows.items() if cells.dtype == object and any(map(_is_list, cells))]
    if listed and option == "corpus":
        records = rows.astype(object).replace({np.nan: None, pd.NA: None}).to_dict("records")
        lines = (json.dumps(record, default=_json_cell) + "\n" for record in records)
        stem.with_suffix(".jsonl").write_text("".join(lines), encoding="utf-8")
        return stem.with_suffix(".jsonl")
    if listed and option not in ("trials", "tests"):
        raise InputError(
            f"the {option} DataFrame has lists under {listed[0]!r}; give each value a row, as explode does"
        )
    for name in listed:
        rows[name] = rows[name].map(_labels)
    rows.to_csv(stem.with_suffix(".csv"), index=False)
    return stem.with_suffix(".csv")


def _json_cell(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return sorted(value) if _is_list(value) else str(value)


def _labels(cell: Any) -> Any:
    if not _is_list(cell):
        return cell
    for label in map(str, cell):
        if len(label.split()) != 1:
            raise InputError(f"the label {label!r} is empty or holds a space, which separates labels")
    return " ".join(map(str, _json_cell(cell) if isinstance(cell, set | frozenset) else cell))


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset | np.ndarray)
