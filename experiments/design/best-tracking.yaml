# Places eight scanners anywhere on the museum's walls.
format: 1
name: The museum's best eight scanners
scenario: ../../scenarios/museum.yaml
goal: best_tracking
scanners: {count: 8, model: utm-30lx}
