format: 1
name: Flow through a door between rooms
duration: 150
floor:
  outline: [[0, 0], [16, 0], [16, 10], [0, 10]]
  obstacles:
    - {polygon: [[10, 0], [10.2, 0], [10.2, 4.6], [10, 4.6]]}
    - {polygon: [[10, 5.4], [10.2, 5.4], [10.2, 10], [10, 10]]}
doors:
  - {id: exit, line: [[16, 0], [16, 10]]}
arrivals:
  - {area: [[0, 1], [8, 1], [8, 9], [0, 9]], count: 160, mix: {single: 1}}
validation:
  about: The same crowd passes a door in a wall 0.2 m thick, and walks on.
  quick: true
  runs: 6
  cases:
    - id: 0.8
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 4.6], [10, 4.6]]}, {polygon: [[10, 5.4], [10.2, 5.4], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 4.6], [10.2, 5.4]]"
    - id: 1.0
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 4.5], [10, 4.5]]}, {polygon: [[10, 5.5], [10.2, 5.5], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 4.5], [10.2, 5.5]]"
    - id: 1.2
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 4.4], [10, 4.4]]}, {polygon: [[10, 5.6], [10.2, 5.6], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 4.4], [10.2, 5.6]]"
    - id: 1.6
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 4.2], [10, 4.2]]}, {polygon: [[10, 5.8], [10.2, 5.8], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 4.2], [10.2, 5.8]]"
    - id: 2.0
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 4], [10, 4]]}, {polygon: [[10, 6], [10.2, 6], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 4], [10.2, 6]]"
    - id: 2.4
      set:
        - "floor.obstacles=[{polygon: [[10, 0], [10.2, 0], [10.2, 3.8], [10, 3.8]]}, {polygon: [[10, 6.2], [10.2, 6.2], [10.2, 10], [10, 10]]}]"
        - "validation.measures.1.line=[[10.2, 3.8], [10.2, 6.2]]"
  measures:
    - {type: flow, line: [[10.2, 0], [10.2, 10]]}
    - {type: specific_flow, line: [[10.2, 4.6], [10.2, 5.4]]}
  checks:
    - {of: specific_flow, min: 1.6, max: 2.3}
    - {of: flow, trend: rising}
  chart:
    y: flow
    x_label: width (m)
    y_label: people per second
    real_label: Seyfried et al. 2009
    real: [[0.8, 1.288], [0.9, 1.674], [1.0, 1.9], [1.1, 2.123], [1.2, 2.364]]
