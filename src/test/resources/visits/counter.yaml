format: 1
duration: 180
floor: {outline: [[0,0],[12,0],[12,8],[0,8]]}
doors: [{id: w, line: [[0,3],[0,5]]}, {id: e, line: [[12,3],[12,5]]}]
exhibits: [{id: counter, at: [6,7.8], attraction: 1, dwell: 30, capacity: 1}]
arrivals: [{from: w, per_minute: 40, mix: {single: 1}}]
rig:
  scanners:
    - {id: sw, model: tim571, at: [0.2, 0.2], heading: 45}
    - {id: ne, model: tim571, at: [11.8, 7.8], heading: 225}
