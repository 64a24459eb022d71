format: 1
name: RiMEA 12, two bottlenecks
duration: 180
floor:
  outline: [[0, 0], [25, 0], [25, 10], [0, 10]]
  obstacles:
    - {polygon: [[10, 0], [15, 0], [15, 4.5], [10, 4.5]]}
    - {polygon: [[10, 5.5], [15, 5.5], [15, 10], [10, 10]]}
doors:
  - {id: exit, line: [[25, 4.5], [25, 5.5]]}
arrivals:
  - {area: [[0, 0], [5, 0], [5, 10], [0, 10]], count: 150, mix: {single: 1}}
validation:
  about: 150 people pass a corridor of 1 m and then a door of 1 m. They queue at the first, and not at the second.
  quick: true
  measures:
    - {id: first_queue, type: peak_count, area: [[7, 2], [10, 2], [10, 8], [7, 8]]}
    - {id: second_queue, type: peak_count, area: [[22, 2], [25, 2], [25, 8], [22, 8]]}
    - {id: first_flow, type: flow, line: [[15, 4.5], [15, 5.5]]}
    - {id: second_flow, type: flow, door: exit}
    - {type: clearing_time}
  checks:
    - {of: first_queue, minus: second_queue, min: 1}
    - {of: second_flow, minus: first_flow, max: 0.05}
    - {of: clearing_time, max: 180}
