format: 1
name: T-junction, entered at the real times
duration: 180
floor: {outline: [[-5, -2.4], [4, -2.4], [4, 0], [0, 0], [0, 4.2], [-2.4, 4.2], [-2.4, 0], [-5, 0]]}
doors:
  - {id: north, line: [[-2.4, 4.2], [0, 4.2]]}
arrivals:
  - {tracks: traj_KO_240_050_240.txt, unit: 1, profile: {speed: 1.48, speed_spread: 0.11}}
validation:
  about: >-
    Two streams of Forschungszentrum Jülich merge in corridors 2.4 m wide. Each person enters when and where a real one did.
    The free speed is that of the two-way runs. Flow is counted 2 m after the junction, and the other measures are taken in
    the junction and 2 m along each arm. This run is not used for tuning.
  data: tracks/juelich
  runs: 20
  real: {flow: 2.404, time_in_area: 3.964, speed: 1.217, density: 0.467}
  measures:
    - {type: left_behind}
    - {type: flow, line: [[-2.4, 2], [0, 2]]}
    - type: time_in_area
      area: &junction [[-4.4, -2.4], [2, -2.4], [2, 0], [0, 0], [0, 2], [-2.4, 2], [-2.4, 0], [-4.4, 0]]
    - {type: speed, area: *junction}
    - {type: density, area: *junction, from: 10, until: 50}
  checks:
    - {of: left_behind, max: 0}
    - {of: flow, within_share: 0.2}
