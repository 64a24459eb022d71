format: 1
name: Entrance hall beside APT
validation:
  about: >-
    The entrance hall's true tracks beside parts 1 to 10 of the APT tracks, which Yücel et al. recorded and labelled. The
    same code measures both. The last checks ask whether the paper's model, fitted on simulated pairs alone, works on real ones.
  scenario: ../../scenarios/entrance-hall.yaml
  quick: true
  runs: 30
  data: tracks/apt
  real:   # measured on APT by this command; --data measures them afresh
    speed_singles: 1.17
    speed_side_by_side: 0.92
    speed_tandem: 1.06
    speed_wheelchairs: 0.717
    nu_side_by_side: 0.772
    sigma_side_by_side: 0.173
    kappa_theta_side_by_side: 9.13
    kappa_phi_side_by_side: 2.42
    nu_tandem: 0.706
    sigma_tandem: 0.0897
    kappa_theta_tandem: 23.2
    kappa_phi_tandem: 16.9
    close_strangers: 0.0451
  measures:
    - {id: speed_singles, type: walking_speed, who: singles}
    - {id: speed_side_by_side, type: walking_speed, who: side_by_side}
    - {id: speed_tandem, type: walking_speed, who: tandem}
    - {id: speed_wheelchairs, type: walking_speed, who: wheelchairs}
    - {id: nu_side_by_side, type: spacing_nu, who: side_by_side}
    - {id: sigma_side_by_side, type: spacing_sigma, who: side_by_side}
    - {id: kappa_theta_side_by_side, type: kappa_theta, who: side_by_side}
    - {id: kappa_phi_side_by_side, type: kappa_phi, who: side_by_side}
    - {id: nu_tandem, type: spacing_nu, who: tandem}
    - {id: sigma_tandem, type: spacing_sigma, who: tandem}
    - {id: kappa_theta_tandem, type: kappa_theta, who: tandem}
    - {id: kappa_phi_tandem, type: kappa_phi, who: tandem}
    - {type: close_strangers}
    - {id: f1_simulated_on_simulated, type: pair_f1, fitted_on: simulated, scored_on: simulated}
    - {id: f1_simulated_on_real, type: pair_f1, fitted_on: simulated, scored_on: real}
    - {id: f1_real_on_real, type: pair_f1, fitted_on: real, scored_on: real}
  checks:
    - {of: speed_singles, within: 0.1}
    - {of: speed_side_by_side, within: 0.1}
    - {of: speed_tandem, within: 0.1}
    - {of: speed_wheelchairs, within: 0.1}
    - {of: nu_side_by_side, within: 0.05}
    - {of: sigma_side_by_side, within_share: 0.3}
    - {of: kappa_theta_side_by_side, within_factor: 2}
    - {of: kappa_phi_side_by_side, within_factor: 2}
    - {of: nu_tandem, within: 0.05}
    - {of: sigma_tandem, within_share: 0.3}
    - {of: kappa_theta_tandem, within_factor: 2}
    - {of: kappa_phi_tandem, within_factor: 2}
    - {of: close_strangers, within_factor: 2}
    - {of: f1_simulated_on_real, minus: f1_real_on_real, min: -0.02, max: 0.02}
    - {of: f1_simulated_on_simulated, minus: f1_simulated_on_real, min: -0.07, max: 0.07}
