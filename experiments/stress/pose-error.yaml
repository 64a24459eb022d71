# Standard deviations of how far each scanner is from where the rig says it is.
format: 1
name: Error in the scanners' poses
scenario: ../../scenarios/entrance-hall.yaml
set: [duration=120, "arrivals.*.per_minute*=3"]
vary:
  - {name: degrees, key: rig.errors.heading, values: [0.1, 0.5, 1, 2]}
  - {name: metres, key: rig.errors.position, values: [0.01, 0.05, 0.1]}
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
