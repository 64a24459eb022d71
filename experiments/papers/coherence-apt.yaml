# The protocol of "Modeling Indicators of Coherent Motion" on its authors' own files, recorded and labelled by Yücel et al.
# footfall experiment coherence-apt.yaml --set folder=DIR, where DIR holds smooth_nonrepeating, labels and pairs.
format: 1
name: The coherence paper on APT
study: coherence-paper
scenes:
  - name: APT
    tracks: smooth_nonrepeating/part*_smooth_nonrepeating_100msec.mat
    labels: pairs/pairs*.mat
    parts: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    side: 7.75
