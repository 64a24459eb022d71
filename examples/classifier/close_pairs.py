"""Calls two tracks a pair when they stay close. footfall passes a folder that holds tracks.csv."""

import csv
import math
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

CLOSE = 1.1  # metres, on average
LEAST_TICKS = 20

folder = Path(sys.argv[-1])
frames = defaultdict(dict)
with open(folder / "tracks.csv", newline="") as tracks:
    for row in csv.DictReader(tracks):
        frames[row["time"]][int(row["id"])] = (float(row["x"]), float(row["y"]))

distances = defaultdict(list)
for places in frames.values():
    for a, b in combinations(sorted(places), 2):
        distances[a, b].append(math.dist(places[a], places[b]))

with open(folder / "pairs.csv", "w", newline="") as pairs:
    out = csv.writer(pairs)
    out.writerow(["a", "b", "relation"])
    for (a, b), seen in distances.items():
        if len(seen) >= LEAST_TICKS and sum(seen) / len(seen) < CLOSE:
            out.writerow([a, b, "side_by_side"])
