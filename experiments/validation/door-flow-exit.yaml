format: 1
name: Flow through an exit
duration: 150
floor: {outline: [[0, 0], [10, 0], [10, 10], [0, 10]]}
doors:
  - {id: exit, line: [[10, 4.6], [10, 5.4]]}
arrivals:
  - {area: [[0, 1], [8, 1], [8, 9], [0, 9]], count: 160, mix: {single: 1}}
validation:
  about: 160 people leave a room by one door. Laboratory bottlenecks pass 1.6 to 2.3 people per metre and second.
  quick: true
  runs: 6
  cases:
    - {id: 0.8, set: ["doors.0.line=[[10, 4.6], [10, 5.4]]"]}
    - {id: 1.0, set: ["doors.0.line=[[10, 4.5], [10, 5.5]]"]}
    - {id: 1.2, set: ["doors.0.line=[[10, 4.4], [10, 5.6]]"]}
    - {id: 1.6, set: ["doors.0.line=[[10, 4.2], [10, 5.8]]"]}
    - {id: 2.0, set: ["doors.0.line=[[10, 4], [10, 6]]"]}
    - {id: 2.4, set: ["doors.0.line=[[10, 3.8], [10, 6.2]]"]}
  measures:
    - {type: flow, door: exit}
    - {type: specific_flow, door: exit}
  checks:
    - {of: specific_flow, min: 1.6, max: 2.3}
    - {of: flow, trend: rising}
  chart:
    y: flow
    x_label: width (m)
    y_label: people per second
    real_label: Seyfried et al. 2009
    real: [[0.8, 1.288], [0.9, 1.674], [1.0, 1.9], [1.1, 2.123], [1.2, 2.364]]
