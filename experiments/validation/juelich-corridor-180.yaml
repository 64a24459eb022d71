format: 1
name: One-way corridor, 1.8 m wide
duration: 31
floor: {outline: &corridor [[0, 0], [120, 0], [120, 1.8], [0, 1.8]]}
doors:
  - {id: east, line: [[120, 0], [120, 1.8]]}
arrivals:
  - {area: *corridor, count: 200, mix: {single: 1}, profile: {speed: 1.4, speed_spread: 0.12}}
validation:
  about: >-
    A corridor is filled to the density of each of Forschungszentrum Jülich's runs at this width, and speed is measured in
    its middle. The free speed is that of the young adults in those runs.
  quick: true
  cases:
    - {id: uo-050-180-180, set: [arrivals.0.count=108], real: {density: 0.5, speed: 1.34}}
    - {id: uo-060-180-180, set: [arrivals.0.count=123], real: {density: 0.57, speed: 1.36}}
    - {id: uo-070-180-180, set: [arrivals.0.count=143], real: {density: 0.66, speed: 1.32}}
    - {id: uo-100-180-180, set: [arrivals.0.count=242], real: {density: 1.12, speed: 1.19}}
    - {id: uo-145-180-180, set: [arrivals.0.count=337], real: {density: 1.56, speed: 1.0}}
    - {id: uo-180-180-180, set: [arrivals.0.count=356], real: {density: 1.65, speed: 0.98}}
    - {id: uo-180-180-120, set: [arrivals.0.count=443], real: {density: 2.05, speed: 0.65}}
    - {id: uo-180-180-095, set: [arrivals.0.count=518], real: {density: 2.4, speed: 0.44}}
    - {id: uo-180-180-070, set: [arrivals.0.count=646], real: {density: 2.99, speed: 0.35}}
  measures:
    - {type: speed, area: [[48, 0], [78, 0], [78, 1.8], [48, 1.8]], from: 10, until: 30}
    - {type: density, area: [[48, 0], [78, 0], [78, 1.8], [48, 1.8]], from: 10, until: 30}
  checks:
    - {of: speed, within: 0.15}
    - {of: density, within_share: 0.1}
  chart: {x: density, y: speed, x_label: people per m², y_label: speed (m/s), real_label: Jülich}
