format: 1
scenario: scenario.yaml
set: [duration=2]
goal: even_spread
exhibits: [{id: "01", zone: [[3, 5], [6, 5], [6, 6], [3, 6]]}]
clearance: 1
runs: 50
seed: 2
seeds: 2
