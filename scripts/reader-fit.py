# /// script
# dependencies = ["lightgbm==4.7.0", "numpy==2.4.6"]
# ///
"""Fits the reader's model, and writes src/reader/html/select/model.trees.

    uv run scripts/reader-fit.py WCXB MAGIC_HTML [--check]

WCXB is a checkout of Murrough-Foley/web-content-extraction-benchmark at c039d5e (Murrough Foley, 2026, CC BY 4.0), of
which only the development split is read. MAGIC_HTML is one of opendatalab/magic-html at 47d4a7f (Apache-2.0), whose
benchmark adds Chinese sites and forums. A fifth of the sites is held out, by the same rule as in benches/reader.mjs.

Run this after any change to the blocks or their features. `--check` writes nothing: it cross-validates the whole reader on
the other sites, which is the score to tune by.
"""

import argparse
import gzip
import json
import re
import struct
import subprocess
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import urlparse

import lightgbm
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
READER = ["cargo", "run", "--quiet", "--example", "reader-features", "--"]
TREES = 150
DEPTH = 5
PARAMETERS = {
    "objective": "cross_entropy",
    "max_depth": DEPTH,
    "num_leaves": 2**DEPTH,
    "learning_rate": 0.12,
    "feature_fraction": 0.3,
    "min_data_in_leaf": 150,
    "lambda_l2": 300,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass
class Page:
    file: Path
    url: str
    truth: str
    kind: str
    rows: np.ndarray | None = None
    labels: np.ndarray | None = None
    weights: np.ndarray | None = None


def words(text: str) -> tuple[str, ...]:
    """Each Chinese or Japanese character counts as one."""
    return tuple(re.findall(r"[぀-ヿ㐀-鿿]|[^\W぀-ヿ㐀-鿿]+", text.lower()))


def fifth(page: Page) -> int:
    """From 0, which is held out, to 4. It is the same for all the hosts of one site."""
    return zlib.crc32(".".join((urlparse(page.url).hostname or "").split(".")[-2:]).encode()) % 5


def load_wcxb(folder: Path) -> list[Page]:
    pages = []
    for path in sorted(folder.glob("ground-truth/*.json")):
        record = json.loads(path.read_text("utf-8"))
        truth = record["ground_truth"].get("main_content")
        if truth:
            kind = record["_internal"]["page_type"]["primary"]
            pages.append(Page(folder / "html" / f"{path.stem}.html.gz", record.get("url") or "", truth, kind))
    return pages


def load_magic_html(folder: Path) -> list[Page]:
    return [
        Page(path.parent / "htmls" / f"{name}.html", record["url"], record["content"], f"magic-html {path.parent.name}")
        for path in sorted(folder.glob("*/base.json"))
        for name, record in json.loads(path.read_text("utf-8")).items()
    ]


def run_reader(pages: list[Page], *arguments: str) -> Iterator[tuple[Page, IO[bytes]]]:
    """Each page, and the stream that has the answer to it. See scripts/reader-features.rs."""
    with subprocess.Popen([*READER, *arguments], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        for page in pages:
            data = page.file.read_bytes()
            html = (gzip.decompress(data) if page.file.suffix == ".gz" else data).decode("utf-8", "replace")
            reader.stdin.write(json.dumps([html, page.url]).encode() + b"\n")
            reader.stdin.flush()
            yield page, reader.stdout


def label(blocks: list[tuple[str, ...]], truth: str) -> np.ndarray:
    """The share of each block that is in the true text."""
    true = words(truth)
    lines = {words(line) for line in truth.splitlines()}
    places = defaultdict(list)
    for size in (1, 2, 3):
        for at in range(len(true) - size + 1):
            places[true[at : at + size]].append(at)

    # A long block is matched by its runs of three words.
    labels, anchors = np.zeros(len(blocks)), {}
    for at, block in enumerate(blocks):
        if len(block) > 4:
            found = [places.get(block[start : start + 3]) for start in range(len(block) - 2)]
            covered = {start + step for start, place in enumerate(found) if place for step in range(3)}
            labels[at] = np.clip((len(covered) / len(block) - 0.3) / 0.6, 0, 1)
            if labels[at] > 0.7:
                anchors[at] = min(filter(None, found), key=len)[0]

    # A short one could be anywhere by chance, so it must be a line, or be near where its neighbours are.
    for at, block in enumerate(blocks):
        if 0 < len(block) <= 4:
            starts = [start for start in places.get(block[:3], []) if true[start : start + len(block)] == block]
            near = [other for other in range(at - 6, at + 7) if other in anchors]
            is_near = any(abs(start - anchors[other]) < 25 + len(blocks[other]) for start in starts for other in near)
            labels[at] = bool(starts) and (block in lines or is_near and (len(block) > 1 or labels[at - 1] > 0.5))

    # Of a text that the page has more often than the truth, the copies among other main text are the true ones.
    company = np.convolve(labels * [min(len(block), 30) for block in blocks], np.ones(11))[5:-5]
    joined, copies = f" {'  '.join(true)} ", defaultdict(list)
    for at in np.flatnonzero(labels):
        copies[blocks[at]].append(at)
    for block, same in copies.items():
        if len(same) > 1:
            wanted = max(1, joined.count(f" {'  '.join(block)} "))
            labels[sorted(same, key=lambda at: -company[at])[wanted:]] = 0
    return labels


def prepare(pages: list[Page]) -> list[Page]:
    """Labels and weighs the blocks, and leaves out pages whose true text is mostly not in their HTML."""
    usable = []
    for page, answer in run_reader(pages):
        texts, width = json.loads(answer.readline())
        page.rows = np.frombuffer(answer.read(4 * width * len(texts)), "<f4").reshape(len(texts), width)
        blocks, true = [words(text) for text in texts], Counter(words(page.truth))
        if (Counter(word for block in blocks for word in block) & true).total() > true.total() / 2:
            page.labels = label(blocks, page.truth)
            # Each page counts about alike, as in the score, and a block by its words.
            sizes = np.array([min(len(block), 100) + 3 for block in blocks])
            page.weights = 500 * sizes / (sizes @ page.labels + 0.3 * sizes.sum() + 50)
            usable.append(page)
    return usable


def fit(pages: list[Page]) -> bytes:
    """A model in the format that src/reader/html/select/model.rs describes."""
    rows, labels, weights = (np.concatenate([getattr(page, name) for page in pages]) for name in ("rows", "labels", "weights"))
    model = lightgbm.train(PARAMETERS, lightgbm.Dataset(rows, labels, weight=weights, params=PARAMETERS), TREES)
    out = bytearray(subprocess.check_output([*READER, "--fingerprint"], cwd=ROOT))
    for tree in model.dump_model()["tree_info"]:
        # Node 0 is unused. A leaf above the last level becomes a split with itself on both sides.
        nodes = [{"leaf_value": 0}, tree["tree_structure"]]
        for at in range(1, 2**DEPTH):
            nodes += [nodes[at].get(side, nodes[at]) for side in ("left_child", "right_child")]
        for node in nodes:
            out += struct.pack("<Bf", node.get("split_feature", 0), node.get("threshold", node.get("leaf_value")))
    return bytes(out)


def score(pages: list[Page], model: bytes) -> Iterator[tuple[Page, float, bool]]:
    """Each page, its F1 and whether it is half lost, as in benches/reader.mjs."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "model.trees")).write_bytes(model)
        for page, answer in run_reader(pages, str(file)):
            found = Counter(words(re.sub(r"\]\([^)]*\)", "]", json.loads(answer.readline()))))
            wanted = Counter(words(page.truth))
            shared = (found & wanted).total()
            yield page, 2 * shared / (found.total() + wanted.total()), shared < wanted.total() / 2


def cross_validate(pages: list[Page], usable: list[Page]) -> None:
    scores = defaultdict(list)
    for left_out in range(1, 5):
        model = fit([page for page in usable if fifth(page) != left_out])
        for page, *result in score([page for page in pages if fifth(page) == left_out], model):
            scores[page.kind].append(result)
            if not page.kind.startswith("magic-html"):
                scores["WCXB"].append(result)
    for kind, results in sorted(scores.items()):
        print("{:20} {:5} pages   F1 {:.3f}   half lost {:.1%}".format(kind, len(results), *np.mean(results, axis=0)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wcxb", type=Path)
    parser.add_argument("magic_html", type=Path)
    parser.add_argument("--check", action="store_true")
    given = parser.parse_args()
    pages = load_wcxb(given.wcxb / "dev") + load_magic_html(given.magic_html / "benchmark/data")
    pages = [page for page in pages if fifth(page) != 0]
    usable = prepare(pages)
    if given.check:
        cross_validate(pages, usable)
    else:
        (ROOT / "src/reader/html/select/model.trees").write_bytes(fit(usable))
        print(f"Fitted to {sum(len(page.labels) for page in usable)} blocks of {len(usable)} pages")


if __name__ == "__main__":
    main()
