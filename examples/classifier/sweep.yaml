format: 1
name: A classifier of one's own against the default
scenario: ../../experiments/crowds/corridor.yaml
set: [duration=60]
seeds: 3
vary:
  - {name: parties a minute each way, key: arrivals.*.per_minute, values: [10, 30]}
  - {key: model, values: [default, python.yaml]}
thresholds: {coherence.f1: 0.8}
