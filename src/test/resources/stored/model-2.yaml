format: 1
coherence: {nu: 0.711, sigma: 0.127, kappa_coherent: 18.35, kappa_strangers: 0.06,
  kappa_side_by_side: 1.73, kappa_tandem: 18.9}
interest: paper
