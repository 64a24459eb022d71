# Figures 6 and 7 of Wood's paper on interest in the Fish-Bird artwork.
format: 1
name: The interest paper's figures
study: interest-paper
scenario: ../../scenarios/fish-bird.yaml
seeds: [1]
