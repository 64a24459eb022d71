format: 1
name: RiMEA 7, speed by age
duration: 20
floor: {outline: [[0, 0], [60, 0], [60, 150], [0, 150]]}
doors:
  - {id: east, line: [[60, 0], [60, 150]]}
arrivals:
  - {area: [[0, 0], [3, 0], [3, 150], [0, 150]], count: 50, mix: {single: 1}, profile: {speed_spread: 0.01}}
validation:
  about: Fifty people of each age cross an open hall. Their mean speed is within 0.03 m/s of the age's band.
  quick: true
  runs: 1
  cases:
    - {id: 20, set: [arrivals.0.profile.speed=1.62], real: {speed: 1.62}}
    - {id: 30, set: [arrivals.0.profile.speed=1.54], real: {speed: 1.54}}
    - {id: 40, set: [arrivals.0.profile.speed=1.48], real: {speed: 1.48}}
    - {id: 50, set: [arrivals.0.profile.speed=1.41], real: {speed: 1.41}}
    - {id: 60, set: [arrivals.0.profile.speed=1.27], real: {speed: 1.27}}
    - {id: 70, set: [arrivals.0.profile.speed=1.07], real: {speed: 1.07}}
  measures:
    - {type: speed, area: [[0, 0], [60, 0], [60, 150], [0, 150]], from: 4}
  checks:
    - {of: speed, within: 0.03}
    - {of: speed, trend: falling}
  chart: {y: speed, x_label: age, y_label: speed (m/s), real_label: middle of the band}
