format: 1
weights:
  alone: {prior: 0.899, distance: 0.9, time: 1.201, distance_by_time: -1.302, ends: -0.825,
    velocity: -2.967, drift: -0.427, entry_and_exit: -0.76, crowding: -0.924, pushing: 5.307,
    wheels: -3.118}
  in_company: {prior: 0.254, distance: -0.22, time: 1.137, distance_by_time: -1.258,
    ends: -0.985, velocity: -1.747, drift: -0.027, entry_and_exit: -0.253, crowding: -0.631,
    pushing: 5.332, wheels: -2.92, best_link: -2.377, links: 4.549, links_by_distance: 5.194,
    rivals: 0.006, rivals_by_crowding: -0.655}
interest: default
