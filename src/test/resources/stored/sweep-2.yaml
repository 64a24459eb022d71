format: 1
scenario: scenario.yaml
design: latin_hypercube
samples: 2
seeds: 1
vary: [{key: duration, from: 1, to: 2}]
