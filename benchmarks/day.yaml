# A day of visitors under two scanners, for the memory of a live run. docs/hardware.md has the commands.
format: 1
name: A day, live
duration: 86400
floor: {outline: [[0, 0], [7.5, 0], [7.5, 8], [0, 8]]}
doors:
  - {id: south, line: [[2, 0], [5, 0]]}
  - {id: north, line: [[2, 8], [5, 8]]}
exhibits:
  - {id: poster, at: [0, 4], attraction: 0.1, dwell: 15}
rig:
  scanners:
    - {id: sw, model: tim571, at: [0.1, 0.1], heading: 45}
    - {id: ne, model: tim571, at: [7.4, 7.9], heading: 225}
