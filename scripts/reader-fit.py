# /// script
# dependencies = ["lightgbm==4.7.0", "numpy==2.4.6"]
# ///
"""Fits the reader's model, and writes src/reader/html/model.trees.

    uv run scripts/reader-fit.py WCXB MAGIC_HTML

WCXB is a checkout of Murrough-Foley/web-content-extraction-benchmark at c039d5e (Murrough Foley, 2026, CC BY 4.0), of
which only the development split is read. MAGIC_HTML is one of opendatalab/magic-html at 47d4a7f (Apache-2.0), whose
benchmark adds Chinese sites and forums. A fifth of the sites is held out, by the same rule as in benches/reader.mjs.

Run this after any change to the blocks or their features.
"""

import gzip
import json
import re
import struct
import subprocess
import sys
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlparse

import lightgbm
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
FEATURES = ["cargo", "run", "--quiet", "--example", "reader-features"]
TREES = 100
TREE_NODES = 64
PARAMETERS = {
    "objective": "cross_entropy",
    "num_leaves": TREE_NODES // 2,
    "learning_rate": 0.12,
    "feature_fraction": 0.3,
    "min_data_in_leaf": 150,
    "lambda_l2": 50,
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
    rows: np.ndarray | None = None
    labels: np.ndarray | None = None
    weights: np.ndarray | None = None


def words(text: str) -> tuple[str, ...]:
    """Each Chinese or Japanese character counts as one."""
    return tuple(re.findall(r"[぀-ヿ㐀-鿿]|[^\W぀-ヿ㐀-鿿]+", text.lower()))


def site_number(url: str) -> int:
    """The same for all the hosts of one site."""
    return zlib.crc32(".".join((urlparse(url).hostname or "").split(".")[-2:]).encode())


def load_wcxb(folder: Path) -> list[Page]:
    pages = []
    for path in sorted(folder.glob("ground-truth/*.json")):
        record = json.loads(path.read_text("utf-8"))
        truth = record["ground_truth"].get("main_content")
        if truth:
            pages.append(Page(folder / "html" / f"{path.stem}.html.gz", record.get("url") or "", truth))
    return pages


def load_magic_html(folder: Path) -> list[Page]:
    return [
        Page(path.parent / "htmls" / f"{name}.html", record["url"], record["content"])
        for path in sorted(folder.glob("*/base.json"))
        for name, record in json.loads(path.read_text("utf-8")).items()
    ]


def describe(pages: list[Page]) -> list[list[str]]:
    """Sets each page's rows, and returns the texts of its blocks."""
    all_texts = []
    with subprocess.Popen(FEATURES, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        for page in pages:
            data = page.file.read_bytes()
            html = (gzip.decompress(data) if page.file.suffix == ".gz" else data).decode("utf-8", "replace")
            reader.stdin.write(json.dumps([html, page.url]).encode() + b"\n")
            reader.stdin.flush()
            texts, width = json.loads(reader.stdout.readline())
            page.rows = np.frombuffer(reader.stdout.read(4 * width * len(texts)), "<f4").reshape(len(texts), width)
            all_texts.append(texts)
    return all_texts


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
    for page, texts in zip(pages, describe(pages)):
        blocks, true = [words(text) for text in texts], Counter(words(page.truth))
        if (Counter(word for block in blocks for word in block) & true).total() > true.total() / 2:
            page.labels = label(blocks, page.truth)
            # Each page counts about alike, as in the score, and a block by its words.
            sizes = np.array([min(len(block), 150) + 2 for block in blocks])
            page.weights = 500 * sizes / (sizes @ page.labels + 0.15 * sizes.sum() + 50)
            usable.append(page)
    return usable


def fit(pages: list[Page]) -> lightgbm.Booster:
    rows, labels, weights = (np.concatenate([getattr(page, name) for page in pages]) for name in ("rows", "labels", "weights"))
    return lightgbm.train(PARAMETERS, lightgbm.Dataset(rows, labels, weight=weights, params=PARAMETERS), TREES)


def write(model: lightgbm.Booster) -> None:
    """In the format that src/reader/html/model.rs describes."""
    out = bytearray()
    for tree in model.dump_model()["tree_info"]:
        nodes, packed = [tree["tree_structure"]], b""
        for node in nodes:
            if "leaf_value" in node:
                packed += struct.pack("<4Bf", 0, 0, 0, 0, node["leaf_value"])
            else:
                packed += struct.pack("<4Bf", node["split_feature"], len(nodes), len(nodes) + 1, 0, node["threshold"])
                nodes += [node["left_child"], node["right_child"]]
        out += packed.ljust(8 * TREE_NODES, b"\0")
    (ROOT / "src/reader/html/model.trees").write_bytes(out)


def main() -> None:
    wcxb, magic_html = map(Path, sys.argv[1:])
    pages = load_wcxb(wcxb / "dev") + load_magic_html(magic_html / "benchmark/data")
    pages = prepare([page for page in pages if site_number(page.url) % 5 != 0])
    write(fit(pages))
    print(f"Fitted to {sum(len(page.labels) for page in pages)} blocks of {len(pages)} pages")


if __name__ == "__main__":
    main()
