format: 1
name: Counterflow
scenario: ../crowds/corridor.yaml
vary:
  - {name: parties a minute each way, key: arrivals.*.per_minute, values: [5, 10, 20, 40, 60]}
  - {key: model, values: [default, paper]}
scores: [tracking.idf1, coherence.f1, coherence.precision, coherence.recall]
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
