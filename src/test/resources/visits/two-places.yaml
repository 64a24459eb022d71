format: 1
floor:
  outline: [[0,0],[16,0],[16,10],[0,10]]
doors:
  - {id: in, line: [[0,4],[0,6]]}
  - {id: out, line: [[16,4],[16,6]]}
duration: 1800
exhibits:
  - {id: vr, at: [8,9.9], attraction: 1, dwell: 30, capacity: 2}
arrivals:
  - {from: in, to: [out], per_minute: 0.5, mix: {group_of_4: 1}}
rig:
  scanners:
    - {id: sw, model: tim571, at: [0.2, 0.2], heading: 45}
    - {id: ne, model: tim571, at: [15.8, 9.8], heading: 225}
