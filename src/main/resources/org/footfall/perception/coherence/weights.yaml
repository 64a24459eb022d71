format: 1
weights:
  alone: {prior: 0.833, distance: 1.602, time: 1.39, distance_by_time: -1.454, ends: -1.018,
    velocity: -3.277, drift: -0.337, entry_and_exit: -0.718, crowding: -1.027, pushing: 5.733,
    wheels: -3.012}
  in_company: {prior: 0.013, distance: 0.246, time: 1.363, distance_by_time: -1.331,
    ends: -1.141, velocity: -1.783, drift: 0.067, entry_and_exit: -0.231, crowding: -0.742,
    pushing: 5.482, wheels: -2.618, best_link: -3.356, links: 6.016, links_by_distance: 5.018,
    rivals: -0.071, rivals_by_crowding: -0.67}
interest: default
