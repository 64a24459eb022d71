format: 1
name: RiMEA 4, fundamental diagram
duration: 31
floor: {outline: &corridor [[0, 0], [120, 0], [120, 4], [0, 4]]}
doors:
  - {id: east, line: [[120, 0], [120, 4]]}
arrivals:
  - {area: *corridor, count: 240, mix: {single: 1}, profile: {size: 0.9}}
validation:
  about: >-
    A long corridor is filled to a density, and speed is measured in its middle before the ends can have an effect. The
    guideline sets no bound. Speed must fall with density, and stay within 0.32 m/s of Weidmann's curve, which is as far as
    laboratory data lie from it. Bodies are 0.9 of the usual size, or 6 would not fit on a square metre.
  runs: 1
  cases:
    - {id: 0.5, set: [arrivals.0.count=240], real: {speed: 1.3, density: 0.5}}
    - {id: 1, set: [arrivals.0.count=480], real: {speed: 1.06, density: 1}}
    - {id: 2, set: [arrivals.0.count=960], real: {speed: 0.61, density: 2}}
    - {id: 3, set: [arrivals.0.count=1440], real: {speed: 0.33, density: 3}}
    - {id: 4, set: [arrivals.0.count=1920], real: {speed: 0.16, density: 4}}
    - {id: 5, set: [arrivals.0.count=2400], real: {speed: 0.04, density: 5}}
    - {id: 6, set: [arrivals.0.count=2880], real: {speed: 0, density: 6}}
  measures:
    - {type: speed, area: [[48, 0], [78, 0], [78, 4], [48, 4]], from: 10, until: 30}
    - {type: density, area: [[48, 0], [78, 0], [78, 4], [48, 4]], from: 10, until: 30}
  checks:
    - {of: speed, within: 0.32}
    - {of: speed, trend: falling}
    - {of: density, within_share: 0.1}
  chart: {x: density, y: speed, x_label: people per m², y_label: speed (m/s), real_label: Weidmann's curve}
