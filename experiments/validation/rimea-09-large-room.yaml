format: 1
name: RiMEA 9, large room
duration: 420
floor: {outline: [[0, 0], [30, 0], [30, 20], [0, 20]]}
doors:
  - {id: sw, line: [[7, 0], [8, 0]]}
  - {id: se, line: [[22, 0], [23, 0]]}
  - {id: nw, line: [[7, 20], [8, 20]]}
  - {id: ne, line: [[22, 20], [23, 20]]}
arrivals:
  - {area: [[0, 0], [15, 0], [15, 10], [0, 10]], count: 250, to: sw, mix: {single: 1}}
  - {area: [[15, 0], [30, 0], [30, 10], [15, 10]], count: 250, to: se, mix: {single: 1}}
  - {area: [[0, 10], [15, 10], [15, 20], [0, 20]], count: 250, to: nw, mix: {single: 1}}
  - {area: [[15, 10], [30, 10], [30, 20], [15, 20]], count: 250, to: ne, mix: {single: 1}}
validation:
  about: A thousand people leave by four doors of 1 m, and then by two. That takes about twice as long.
  runs: 2
  cases:
    - {id: four doors}
    - {id: two doors, set: [arrivals.2.to=sw, arrivals.3.to=se]}
  measures: [{type: clearing_time}]
  checks:
    - {of: clearing_time, max: 420}
    - {of: clearing_time, case: two doors, over: four doors, min: 1.6, max: 2.4}
