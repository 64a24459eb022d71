format: 1
name: One-way corridor, 3 m wide
duration: 31
floor: {outline: &corridor [[0, 0], [120, 0], [120, 3], [0, 3]]}
doors:
  - {id: east, line: [[120, 0], [120, 3]]}
arrivals:
  - {area: *corridor, count: 200, mix: {single: 1}, profile: {speed: 1.5, speed_spread: 0.12}}
validation:
  about: >-
    A corridor is filled to the density of each of Forschungszentrum Jülich's runs at this width, and speed is measured in
    its middle. The free speed is that of the young adults in those runs.
  quick: true
  cases:
    - {id: uo-100-300-300, set: [arrivals.0.count=194], real: {density: 0.54, speed: 1.43}}
    - {id: uo-120-300-300, set: [arrivals.0.count=238], real: {density: 0.66, speed: 1.42}}
    - {id: uo-180-300-300, set: [arrivals.0.count=425], real: {density: 1.18, speed: 1.2}}
    - {id: uo-240-300-300, set: [arrivals.0.count=533], real: {density: 1.48, speed: 1.15}}
    - {id: uo-300-300-300, set: [arrivals.0.count=666], real: {density: 1.85, speed: 0.94}}
    - {id: uo-300-300-200, set: [arrivals.0.count=824], real: {density: 2.29, speed: 0.58}}
    - {id: uo-300-300-160, set: [arrivals.0.count=828], real: {density: 2.3, speed: 0.49}}
  measures:
    - {type: speed, area: [[48, 0], [78, 0], [78, 3], [48, 3]], from: 10, until: 30}
    - {type: density, area: [[48, 0], [78, 0], [78, 3], [48, 3]], from: 10, until: 30}
  checks:
    - {of: speed, within: 0.15}
    - {of: density, within_share: 0.1}
  chart: {x: density, y: speed, x_label: people per m², y_label: speed (m/s), real_label: Jülich}
