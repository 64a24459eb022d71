format: 1
scanners:
  - {id: sw, model: scanner-model.yaml, at: [0.2, 0.2], heading: 45, height: 0.9, upside_down: true, topic: /sw/scan, device: "scip://127.0.0.1:1"}
errors: {position: 0.01, heading: 0.1, clock: 0.005}
