format: 1
name: RiMEA 1, corridor
duration: 45
floor: {outline: [[0, 0], [40, 0], [40, 2], [0, 2]]}
doors:
  - {id: west, line: [[0, 0], [0, 2]]}
  - {id: east, line: [[40, 0], [40, 2]]}
arrivals:
  - {from: west, count: 1, mix: {single: 1}, profile: {speed: 1.33, speed_spread: 0}}
validation:
  about: One walker at 1.33 m/s covers 40 m.
  quick: true
  measures: [{type: clearing_time}]
  checks: [{of: clearing_time, min: 26, max: 34}]
