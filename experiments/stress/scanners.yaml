format: 1
name: Number and height of scanners
scenario: ../../scenarios/entrance-hall.yaml
set: [duration=120, "arrivals.*.per_minute*=3"]
vary:
  - name: scanners
    levels:
      - {label: 4}
      - label: 3
        set: "rig.scanners=[{id: sw, model: utm-30lx, at: [0.1, 0.1], heading: 45}, {id: se, model: utm-30lx, at: [7.4, 0.1], heading: 135}, {id: ne, model: utm-30lx, at: [7.4, 7.9], heading: 225}]"
      - label: 2
        set: "rig.scanners=[{id: sw, model: utm-30lx, at: [0.1, 0.1], heading: 45}, {id: ne, model: utm-30lx, at: [7.4, 7.9], heading: 225}]"
      - label: 1
        set: "rig.scanners=[{id: sw, model: utm-30lx, at: [0.1, 0.1], heading: 45}]"
  - {name: height, key: rig.scanners.*.height, values: [0.3, 0.87, 1.3]}
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
