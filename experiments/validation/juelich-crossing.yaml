format: 1
name: Crossing, entered at the real times
duration: 240
floor:
  outline: [[0, 0], [0, -1], [4, -1], [4, 0], [6.5, 0], [6.5, 4], [4, 4], [4, 5], [0, 5], [0, 4], [-4, 4], [-4, 0]]
  obstacles:   # a column 0.6 m across
    - polygon: [[2.08, 2.3], [2.22, 2.22], [2.3, 2.08], [2.3, 1.92], [2.22, 1.78], [2.08, 1.7],
                [1.92, 1.7], [1.78, 1.78], [1.7, 1.92], [1.7, 2.08], [1.78, 2.22], [1.92, 2.3]]
doors:
  - {id: south, line: [[0, -1], [4, -1]]}
  - {id: east, line: [[6.5, 0], [6.5, 4]]}
  - {id: north, line: [[0, 5], [4, 5]]}
  - {id: west, line: [[-4, 0], [-4, 4]]}
arrivals:
  - {tracks: traj_crossing_90_c_6_v5.txt, unit: 1, profile: {speed: 1.48, speed_spread: 0.11}}
validation:
  about: >-
    Four streams of Forschungszentrum Jülich cross in corridors 4 m wide, round a column. The recording holds 21 s from the middle of a jam:
    143 people are there at its start, and 171 at its end. The flow is therefore that of the people who leave in those 21 s,
    and whoever is still under way is bound for the arm that lies ahead. Speed and density are taken in the central square.
    The free speed is that of the two-way runs. This run is not used for tuning.
  data: tracks/juelich
  runs: 20
  real: {flow: 2.476, speed: 0.142, density: 5.426}
  measures:
    - {type: left_behind}
    - {id: flow, type: outflow, until: 21}
    - {type: speed, area: &square [[0, 0], [4, 0], [4, 4], [0, 4]], until: 21}
    - {type: density, area: *square, until: 21}
  checks:
    - {of: left_behind, max: 0}
    - {of: flow, within_share: 0.2}
