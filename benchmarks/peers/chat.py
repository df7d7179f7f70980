"""Times NLTK's CHILDES reader on the adults' lemmas of a folder of CHAT files, for comparison with ReaderBenchmark.

NLTK reads only TalkBank's XML, so the transcripts are first turned into the least of it that holds their speakers, lemmas
and tags. That step is not timed. Usage: chat.py FOLDER (with NLTK installed)
"""

import re
import sys
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import nltk
from nltk.corpus.reader.childes import NS, CHILDESCorpusReader

ROUNDS = 3
MOR_TIER = re.compile(r"^\*(\w+):.*\n(?:%.*\n)*?%mor:(.*)", re.MULTILINE)


def word(item):
    tag, _, stem = map(escape, item.partition("|"))
    return f"<w><mor><mw><pos><c>{tag}</c></pos><stem>{stem}</stem></mw></mor></w>"


def as_xml(transcript):
    utterances = (
        f"<u who={quoteattr(speaker)}>{''.join(word(item) for item in tier.split() if '|' in item)}</u>"
        for speaker, tier in MOR_TIER.findall(transcript.replace("\n\t", " "))
    )
    return f'<CHAT xmlns="{NS}">{"".join(utterances)}</CHAT>'


def compare(folder, scratch):
    files = sorted(folder.rglob("*.cha"))
    for number, file in enumerate(files):
        (scratch / f"{number}.xml").write_text(as_xml(file.read_text("utf-8")), "utf-8")
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    nltk.data.path.append(str(scratch))
    reader = CHILDESCorpusReader(str(scratch), r".*\.xml", lazy=False)
    for _ in range(ROUNDS):
        start = time.perf_counter()
        count = sum(
            len(sentences)
            for name in reader.fileids()
            for sentences in reader.tagged_sents(name, speaker=["MOT", "FAT", "INV"], stem=True)
        )
        seconds = time.perf_counter() - start
        print(f"{count} utterances in {seconds:.1f} s: {megabytes / seconds:.2f} MB of CHAT a second", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        compare(Path(sys.argv[1]), Path(temporary))
