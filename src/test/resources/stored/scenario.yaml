format: 1
name: Stored
duration: 6
capacity: 50
background: {image: plan.png, at: [0, 0], width: 8, opacity: 0.5}
floor:
  outline: [[0, 0], [8, 0], [8, 6], [0, 6]]
  obstacles:
    - {id: case, polygon: [[3, 0.2], [4, 0.2], [4, 0.8], [3, 0.8]], glass: true}
    - {id: rail, line: [[6, 0], [6, 1]], height: 0.6}
doors:
  - {id: west, line: [[0, 2], [0, 4]]}
  - {id: east, line: [[8, 2], [8, 4]]}
exhibits:
  - {id: "01", at: [4, 5.9], attraction: [[0, 0.2], [5, 0.9]], dwell: 10, distance: 1, capacity: 4, induces: [approach, proximity]}
  - {id: plinth, polygon: [[6.5, 5], [7, 5], [7, 5.5], [6.5, 5.5]], height: 1, glass: false, induces: follow}
  - {id: guide, path: [[1.5, 5], [2.5, 5]], body: person, speed: 0.4, pause: 2}
profiles:
  - {id: pupil, size: 0.9, speed: 1.2, speed_spread: 0.1, dwell: 0.5, thoroughness: 0.2}
arrivals:
  - {from: west, to: [east], per_minute: [[0, 2], [6, 4]], mix: {single: 0.5, cart: 0.5}, profile: {speed: 1}}
  - {from: west, count: 1, time: 0.5, mix: {pair: 1}, profile: pupil}
  - {area: [[2, 2], [3, 2], [3, 3], [2, 3]], count: 1, to: east}
rig: rig.yaml
controller: none
