format: 1
name: Two-way corridor, entered at the real times
duration: 180
# The corridor, and the open floor at each end as far as the cameras saw it.
floor:
  outline: [[-1.35, -7.3], [4.9, -7.3], [4.9, -4], [3.6, -4], [3.6, 4], [4.9, 4],
            [4.9, 7.1], [-1.35, 7.1], [-1.35, 4], [0, 4], [0, -4], [-1.35, -4]]
# The real tracks end round the four corners.
doors:
  - {id: south-west-side, line: [[-1.35, -7.3], [-1.35, -5.2]]}
  - {id: south-west-end, line: [[-1.35, -7.3], [0.4, -7.3]]}
  - {id: south-east-side, line: [[4.9, -7.3], [4.9, -5.2]]}
  - {id: south-east-end, line: [[3.2, -7.3], [4.9, -7.3]]}
  - {id: north-west-side, line: [[-1.35, 5.3], [-1.35, 7.1]]}
  - {id: north-west-end, line: [[-1.35, 7.1], [0.2, 7.1]]}
  - {id: north-east-side, line: [[4.9, 5.5], [4.9, 7.1]]}
  - {id: north-east-end, line: [[2.9, 7.1], [4.9, 7.1]]}
arrivals:
  - {tracks: bot-360-200-200.txt, frame_rate: 16, unit: 0.01, profile: {speed: 1.48, speed_spread: 0.11}}
validation:
  about: >-
    Three runs of Forschungszentrum Jülich in a corridor 3.6 m wide. Each person enters when and where a real one did, and is
    bound for the exit that the real one took. The free speed is that of the first five people of each stream, until they
    reach the middle. Flow is counted across the middle, and the other measures are taken in the corridor's 8 m.
  data: tracks/juelich
  runs: 20
  cases:   # the real figures are measured afresh on every run of this file
    - id: bot-360-090-090
      set: [arrivals.0.tracks=bot-360-090-090.txt]
      real: {flow: 4.058, time_in_area: 6.72, speed: 1.214, density: 0.965}
    - id: bo-360-120-120
      set: [arrivals.0.tracks=bo-360-120-120.txt]
      real: {flow: 4.682, time_in_area: 9.041, speed: 0.891, density: 1.516}
    - id: bot-360-200-200
      real: {flow: 4.436, time_in_area: 14.2, speed: 0.582, density: 2.499}
  measures:
    - {type: left_behind}
    - {type: flow, line: [[0, 0], [3.6, 0]]}
    - {type: time_in_area, area: &corridor [[0, -4], [3.6, -4], [3.6, 4], [0, 4]]}
    - {type: speed, area: *corridor}
    - {type: density, area: *corridor, from: 15, until: 50}
  checks:
    - {of: left_behind, max: 0}
    - {of: flow, within_share: 0.15}
