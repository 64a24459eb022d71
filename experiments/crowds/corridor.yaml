# Commuters at nearly one speed in a 4 m corridor. A fifth of the parties are pairs.
format: 1
name: Corridor
duration: 120
floor:
  outline: [[0, 0], [15, 0], [15, 4], [0, 4]]
doors:
  - {id: west, line: [[0, 0.3], [0, 3.7]]}
  - {id: east, line: [[15, 0.3], [15, 3.7]]}
profiles:
  - {id: commuter, speed: 1.4, speed_spread: 0.07}
arrivals:
  - {from: west, per_minute: 30, profile: commuter, mix: {single: 0.8, pair: 0.2}}
  - {from: east, per_minute: 30, profile: commuter, mix: {single: 0.8, pair: 0.2}}
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [0.1, 0.1], heading: 45}
    - {id: se, model: utm-30lx, at: [14.9, 0.1], heading: 135}
    - {id: ne, model: utm-30lx, at: [14.9, 3.9], heading: 225}
    - {id: nw, model: utm-30lx, at: [0.1, 3.9], heading: 315}
