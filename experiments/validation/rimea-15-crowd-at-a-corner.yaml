format: 1
name: RiMEA 15, crowd at a corner
duration: 180
floor: {outline: [[0, 0], [54, 0], [54, 30], [34, 30], [34, 20], [0, 20]]}
doors:
  - {id: exit, line: [[34, 30], [54, 30]]}
arrivals:
  - {area: [[0, 0], [6, 0], [6, 20], [0, 20]], count: 500, mix: {single: 1}}
validation:
  about: >-
    500 people round a corner in a hall 20 m wide. That takes longer than a straight hall as long as the inner way, 44 m,
    and less long than one as long as the outer way, 75.4 m.
  runs: 3
  cases:
    - {id: short, set: ["floor.outline=[[0, 0], [44, 0], [44, 20], [0, 20]]", "doors.0.line=[[44, 0], [44, 20]]"]}
    - {id: corner}
    - {id: long, set: ["floor.outline=[[0, 0], [75.4, 0], [75.4, 20], [0, 20]]", "doors.0.line=[[75.4, 0], [75.4, 20]]"]}
  measures: [{type: clearing_time}]
  checks: [{of: clearing_time, trend: rising}]
