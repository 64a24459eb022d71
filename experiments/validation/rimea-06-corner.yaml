format: 1
name: RiMEA 6, corner
duration: 60
floor: {outline: [[0, 0], [12, 0], [12, 12], [10, 12], [10, 2], [0, 2]]}
doors:
  - {id: north, line: [[10, 12], [12, 12]]}
arrivals:
  - {area: [[0, 0], [6, 0], [6, 2], [0, 2]], count: 20, mix: {single: 1}}
validation:
  about: Twenty people round a corner. All arrive, and nobody is ever behind the inner walls.
  quick: true
  measures:
    - {id: arrived, type: exit_share, area: [[0, 0], [6, 0], [6, 2], [0, 2]], door: north}
    - {id: behind_walls, type: peak_count, area: [[0, 2], [10, 2], [10, 12], [0, 12]]}
  checks:
    - {of: arrived, min: 1}
    - {of: behind_walls, max: 0}
