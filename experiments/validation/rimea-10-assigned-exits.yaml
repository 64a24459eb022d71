format: 1
name: RiMEA 10, assigned exits
duration: 90
floor:
  outline: [[0, 0], [18, 0], [18, 11.2], [0, 11.2]]
  obstacles:
    - {line: [[0, 0], [0, 5], [1.05, 5]]}
    - {line: [[1.95, 5], [3, 5], [3, 0]]}
    - {line: [[3, 0], [3, 5], [4.05, 5]]}
    - {line: [[4.95, 5], [6, 5], [6, 0]]}
    - {line: [[6, 0], [6, 5], [7.05, 5]]}
    - {line: [[7.95, 5], [9, 5], [9, 0]]}
    - {line: [[9, 0], [9, 5], [10.05, 5]]}
    - {line: [[10.95, 5], [12, 5], [12, 0]]}
    - {line: [[12, 0], [12, 5], [13.05, 5]]}
    - {line: [[13.95, 5], [15, 5], [15, 0]]}
    - {line: [[15, 0], [15, 5], [16.05, 5]]}
    - {line: [[16.95, 5], [18, 5], [18, 0]]}
    - {line: [[0, 11.2], [0, 6.2], [1.05, 6.2]]}
    - {line: [[1.95, 6.2], [3, 6.2], [3, 11.2]]}
    - {line: [[3, 11.2], [3, 6.2], [4.05, 6.2]]}
    - {line: [[4.95, 6.2], [6, 6.2], [6, 11.2]]}
    - {line: [[6, 11.2], [6, 6.2], [7.05, 6.2]]}
    - {line: [[7.95, 6.2], [9, 6.2], [9, 11.2]]}
    - {line: [[10.2, 11.2], [10.2, 6.2], [10.65, 6.2]]}
    - {line: [[11.55, 6.2], [12, 6.2], [12, 11.2]]}
    - {line: [[12, 11.2], [12, 6.2], [13.05, 6.2]]}
    - {line: [[13.95, 6.2], [15, 6.2], [15, 11.2]]}
    - {line: [[15, 11.2], [15, 6.2], [16.05, 6.2]]}
    - {line: [[16.95, 6.2], [18, 6.2], [18, 11.2]]}
doors:
  - {id: main, line: [[9, 11.2], [10.2, 11.2]]}
  - {id: side, line: [[18, 5], [18, 6.2]]}
arrivals:
  - {area: [[0, 0], [3, 0], [3, 4.5], [0, 4.5]], count: 2, to: main, mix: {single: 1}}
  - {area: [[3, 0], [6, 0], [6, 4.5], [3, 4.5]], count: 2, to: main, mix: {single: 1}}
  - {area: [[6, 0], [9, 0], [9, 4.5], [6, 4.5]], count: 2, to: main, mix: {single: 1}}
  - {area: [[9, 0], [12, 0], [12, 4.5], [9, 4.5]], count: 2, to: main, mix: {single: 1}}
  - {area: [[12, 0], [15, 0], [15, 4.5], [12, 4.5]], count: 2, to: side, mix: {single: 1}}
  - {area: [[15, 0], [18, 0], [18, 4.5], [15, 4.5]], count: 2, to: side, mix: {single: 1}}
  - {area: [[0, 6.7], [3, 6.7], [3, 11.2], [0, 11.2]], count: 2, to: main, mix: {single: 1}}
  - {area: [[3, 6.7], [6, 6.7], [6, 11.2], [3, 11.2]], count: 2, to: main, mix: {single: 1}}
  - {area: [[6, 6.7], [9, 6.7], [9, 11.2], [6, 11.2]], count: 2, to: main, mix: {single: 1}}
  - {area: [[10.2, 6.7], [12, 6.7], [12, 11.2], [10.2, 11.2]], count: 1, to: main, mix: {single: 1}}
  - {area: [[12, 6.7], [15, 6.7], [15, 11.2], [12, 11.2]], count: 2, to: side, mix: {single: 1}}
  - {area: [[15, 6.7], [18, 6.7], [18, 11.2], [15, 11.2]], count: 2, to: side, mix: {single: 1}}
validation:
  about: Twenty-three people in twelve rooms all leave by the exit that their room is assigned.
  quick: true
  measures:
    - {id: by_main, type: exit_share, area: [[0, 0], [12, 0], [12, 11.2], [0, 11.2]], door: main}
    - {id: by_side, type: exit_share, area: [[12, 0], [18, 0], [18, 11.2], [12, 11.2]], door: side}
  checks:
    - {of: by_main, min: 1}
    - {of: by_side, min: 1}
