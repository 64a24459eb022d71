# The UTM-30LX's own figures are the first of each list.
format: 1
name: Range noise and dropouts
scenario: ../../scenarios/entrance-hall.yaml
set: [duration=120, "arrivals.*.per_minute*=3"]
vary:
  - {name: sigma, key: rig.scanners.*.model.noise.sigma, values: [0.008, 0.02, 0.04, 0.08]}
  - {name: dropout, key: rig.scanners.*.model.noise.dropout, values: [0.003, 0.1, 0.3]}
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
