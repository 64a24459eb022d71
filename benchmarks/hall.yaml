# Ten minutes of two hundred people under eight 40 Hz scanners.
format: 1
name: Two hundred people
duration: 600
capacity: 200
floor: {outline: [[0, 0], [30, 0], [30, 20], [0, 20]]}
doors:
  - {id: west, line: [[0, 4], [0, 16]]}
  - {id: east, line: [[30, 4], [30, 16]]}
exhibits:
  - {id: north, at: [10, 19.9], attraction: 0.1}
  - {id: south, at: [20, 0.1], attraction: 0.1}
arrivals:
  - {area: [[3, 3], [27, 3], [27, 17], [3, 17]], count: 154, to: [west, east]}
  - {from: west, per_minute: 300}
  - {from: east, per_minute: 300}
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [0.2, 0.2], heading: 45}
    - {id: s, model: utm-30lx, at: [15, 0.2], heading: 90}
    - {id: se, model: utm-30lx, at: [29.8, 0.2], heading: 135}
    - {id: e, model: utm-30lx, at: [29.8, 17], heading: 180}
    - {id: ne, model: utm-30lx, at: [29.8, 19.8], heading: 225}
    - {id: n, model: utm-30lx, at: [15, 19.8], heading: 270}
    - {id: nw, model: utm-30lx, at: [0.2, 19.8], heading: 315}
    - {id: w, model: utm-30lx, at: [0.2, 3], heading: 0}
