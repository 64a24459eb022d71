format: 1
floor: {outline: [[0, 0], [8, 0], [8, 6], [0, 6]]}
replay: {folder: run/truth, tracks: tracks.csv, pairs: [pairs.csv]}
