# Four rooms round a cross of walls, with a dozen exhibits.
format: 1
name: Museum
duration: 900
floor:
  outline: [[0, 0], [22, 0], [22, 16], [0, 16]]
  obstacles:
    - {id: west-wall, polygon: [[0, 6.9], [2.8, 6.9], [2.8, 7.1], [0, 7.1]]}
    - {id: middle-wall, polygon: [[5, 6.9], [16.5, 6.9], [16.5, 7.1], [5, 7.1]]}
    - {id: east-wall, polygon: [[18.7, 6.9], [22, 6.9], [22, 7.1], [18.7, 7.1]]}
    - {id: south-wall, polygon: [[7.9, 0], [8.1, 0], [8.1, 2.4], [7.9, 2.4]]}
    - {id: spine-wall, polygon: [[7.9, 4.6], [8.1, 4.6], [8.1, 11], [7.9, 11]]}
    - {id: north-wall, polygon: [[7.9, 13.2], [8.1, 13.2], [8.1, 16], [7.9, 16]]}
doors:
  - {id: entrance, line: [[2.5, 0], [5, 0]]}
  - {id: shop, line: [[22, 2.5], [22, 4.5]]}
exhibits:
  - {id: welcome, at: [0.1, 3.5], attraction: 0.35, dwell: 12}
  - {id: portrait, at: [0.1, 9.8], attraction: 0.5, dwell: 25}
  - {id: landscape, at: [0.1, 13.3], attraction: 0.4, dwell: 20}
  - {id: altarpiece, at: [4, 15.9], attraction: 0.7, dwell: 40}
  - {id: torso, polygon: [[11.2, 12.2], [12.2, 12.2], [12.2, 13.2], [11.2, 13.2]], attraction: 0.5, dwell: 25}
  - {id: horse, polygon: [[16.2, 10.2], [18.2, 10.2], [18.2, 11.2], [16.2, 11.2]], attraction: 0.75, dwell: 40}
  - {id: frieze, at: [15.5, 15.9], attraction: 0.3, dwell: 20}
  - {id: mask, at: [21.9, 12], attraction: 0.35, dwell: 15}
  - {id: relief, at: [12.5, 7.2], attraction: 0.25, dwell: 15}
  - {id: orrery, polygon: [[12, 1.9], [13.2, 1.9], [13.2, 3.1], [12, 3.1]], attraction: 0.7, dwell: 45}
  - {id: clocks, at: [13.5, 6.8], attraction: 0.4, dwell: 25}
  - {id: film, at: [17.5, 0.1], attraction: 0.35, dwell: 70}
arrivals:
  - {from: entrance, to: [shop, shop, entrance], per_minute: 4, profile: {speed: 1.0}, mix: {single: 0.45, pair: 0.42, cart: 0.07, wheelchair: 0.06}}
rig: ../sensors/museum.yaml
