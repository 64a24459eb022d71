format: 1
weights:
  alone: {prior: 0.569, distance: 1.563, time: 1.404, distance_by_time: -1.491, ends: -0.994,
    velocity: -2.887, drift: -0.377, entry_and_exit: -0.734, crowding: -0.949, pushing: 5.565,
    wheels: -3.268}
  in_company: {prior: -0.053, distance: 0.677, time: 1.313, distance_by_time: -1.517,
    ends: -1.185, velocity: -1.677, drift: 0.046, entry_and_exit: -0.186, crowding: -0.64,
    pushing: 5.37, wheels: -2.91, best_link: -2.637, links: 5.176, links_by_distance: 5.042,
    rivals: -0.139, rivals_by_crowding: -0.64}
interest: default
