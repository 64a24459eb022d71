# The entrance hall with a queue at every door, so that its capacity sets the density.
format: 1
name: Density, the paper's methods against the default
scenario: ../crowds/hall-half.yaml
set: [duration=90]
seeds: 4
vary:
  - name: bodies per m²
    levels:
      - {label: 0.05, set: capacity=3}
      - {label: 0.1, set: capacity=6}
      - {label: 0.25, set: capacity=15}
      - {label: 0.5, set: capacity=30}
      - {label: 1, set: capacity=60}
      - {label: 2, set: capacity=120}
  - {key: model, values: [default, paper]}
scores: [tracking.mota, tracking.idf1, coherence.f1, interest.accuracy, crowd.density]
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
