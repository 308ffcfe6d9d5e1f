#!/usr/bin/env python3
"""Lists the lines of the product that no test has reached, from the counts in a build folder."""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
PRODUCT: list[Path] = [ROOT / folder for folder in ("core", "console", "gui")]


def counts_in(build: Path) -> dict[Path, Counter[int]]:
    """By source and line, how often it ran. A header's counts are added up over all that include it."""
    counts: dict[Path, Counter[int]] = defaultdict(Counter)
    for data in build.rglob("*.gcda"):
        report = subprocess.run(["gcov", "--json-format", "--stdout", data], capture_output=True, check=True)
        for source in json.loads(report.stdout)["files"]:
            path = Path(source["file"])
            if any(path.is_relative_to(folder) for folder in PRODUCT):
                for line in source["lines"]:
                    counts[path][line["line_number"]] += line["count"]
    return counts


def main(build: Path) -> None:
    """Writes the list into that folder, and prints the share of the lines that were reached."""
    counts = counts_in(build)
    missed: list[str] = []
    for path, lines in sorted(counts.items()):
        text = path.read_text("utf-8").split("\n")
        missed += [f"{path.relative_to(ROOT)}:{n}: {text[n - 1].strip()}\n" for n in sorted(lines) if not lines[n]]
    (build / "missed.txt").write_text("".join(missed), "utf-8")
    total = sum(len(lines) for lines in counts.values())
    print(f"The tests reach {1 - len(missed) / total:.1%} of {total} lines. The others are in {build / 'missed.txt'}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
