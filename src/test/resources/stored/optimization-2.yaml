format: 1
scenario: scenario.yaml
goal: fewest_scanners
target: 0.5
scanners: {count: 2, model: scanner-model.yaml, height: 0.9, walls: [[[0, 6], [8, 6]]]}
runs: 3
seeds: [1, 2]
