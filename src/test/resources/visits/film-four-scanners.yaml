format: 1
floor:
  outline: [[0,0],[16,0],[16,10],[0,10]]
doors:
  - {id: in, line: [[0,4],[0,6]]}
  - {id: out, line: [[16,4],[16,6]]}
duration: 900
exhibits:
  - {id: film, at: [8,9.9], attraction: 1, dwell: 300, capacity: 30, distance: 2.5}
arrivals:
  - {from: in, to: [out], count: 30, time: 0, mix: {single: 1}}
rig:
  scanners:
    - {id: sw, model: utm-30lx, at: [0.2, 0.2], heading: 45}
    - {id: ne, model: utm-30lx, at: [15.8, 9.8], heading: 225}
    - {id: nw, model: utm-30lx, at: [0.2, 9.8], heading: 315}
    - {id: se, model: utm-30lx, at: [15.8, 0.2], heading: 135}
