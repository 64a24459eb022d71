format: 1
name: Stored
scenario: scenario.yaml
model: model.yaml
set: [duration=3]
seeds: [1]
vary:
  - {name: rate, key: arrivals.1.time, mode: times, from: 1, to: 2, steps: 2, log: true}
  - {name: kind, levels: [{label: as given, set: [capacity=50]}]}
scores: [tracking.mota]
thresholds: {tracking.mota: 0.5}
