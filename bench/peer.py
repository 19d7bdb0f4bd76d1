"""Times icepool on one roll, and prints its seconds and the mean as JSON."""

import json
import sys
import time
from collections.abc import Callable

from icepool import Die, d

ROLLS: dict[str, Callable[[], Die[int]]] = {
    "100d6": lambda: 100 @ d(6),
    "30d100": lambda: 30 @ d(100),
    "20d20kh10": lambda: d(20).highest(20, 10),
    "100d6kh50": lambda: d(6).highest(100, 50),
    "20d100kh10": lambda: d(100).highest(20, 10),
    "10d10!!kh5": lambda: d(10).explode(depth=14).highest(10, 5),
    "20d6!": lambda: 20 @ d(6).explode(depth=18),
}


def main(roll: str) -> None:
    # icepool caches results for the life of the process, so its code is warmed on
    # other dice, and the roll is timed once.
    for sides in (3, 5, 7):
        (4 @ d(sides).explode(depth=3)).mean()
        d(sides).highest(8, 4).mean()
    start = time.perf_counter()
    mean = float(ROLLS[roll]().mean())
    print(json.dumps({"seconds": time.perf_counter() - start, "mean": mean}))


if __name__ == "__main__":
    main(sys.argv[1])
