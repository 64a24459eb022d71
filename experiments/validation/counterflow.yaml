format: 1
name: Counterflow
duration: 260
floor: {outline: &corridor [[0, 0], [120, 0], [120, 4], [0, 4]]}
doors:
  - {id: west, line: [[0, 0], [0, 4]]}
  - {id: east, line: [[120, 0], [120, 4]]}
arrivals:
  - {area: *corridor, count: 240, to: east, mix: {single: 1}}
  - {area: *corridor, count: 240, to: west, mix: {single: 1}}
validation:
  about: >-
    One person per square metre, well mixed, half bound each way. Lanes form: of those in line with a person, the share who
    are bound the same way rises from the half that chance gives. The corridor does not lock.
  quick: true
  runs: 20
  measures:
    - {id: order_at_start, type: lane_order, area: *corridor, until: 0}
    - {id: order, type: lane_order, area: &middle [[45, 0], [75, 0], [75, 4], [45, 4]], from: 20, until: 40}
    - {type: density, area: *middle, from: 20, until: 40}
    - {type: speed, area: *middle, from: 20, until: 40}
    - {type: clearing_time}
  checks:
    - {of: order_at_start, max: 0.6}
    - {of: order, min: 0.8}
    - {of: density, min: 0.9, max: 1.1}
    - {of: speed, min: 0.7}
    - {of: clearing_time, max: 260}
