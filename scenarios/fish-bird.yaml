# A gallery with two self-driving wheelchairs, after the Fish-Bird artwork of the interest paper (Wood, ACRA 2007).
# The paper gives no floor plan or script, so these are invented.
format: 1
name: Fish-Bird
duration: 600
floor:
  outline: [[0, 0], [12, 0], [12, 8], [0, 8]]
doors:
  - {id: door, line: [[0, 3], [0, 5]]}
exhibits:
  - {id: fish, path: [[4, 2], [9.5, 1.8], [10, 4], [6, 3.5]], speed: 0.45, pause: 8, attraction: 0.8, dwell: 30}
  - {id: bird, path: [[10, 6.3], [4.5, 6.2], [3.5, 4.8], [8, 5.2]], speed: 0.55, pause: 6, attraction: 0.8, dwell: 30}
arrivals:
  - {from: door, to: [door], per_minute: 2, profile: {speed: 1.0}, mix: {single: 0.65, pair: 0.35}}
rig: ../sensors/two-corners.yaml
