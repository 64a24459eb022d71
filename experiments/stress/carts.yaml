# The other parties are singles and pairs, four to one.
format: 1
name: Share of parties with a cart
scenario: ../../scenarios/entrance-hall.yaml
set: [duration=120, "arrivals.*.per_minute*=3"]
vary:
  - name: share of carts
    levels:
      - {label: 0, set: "arrivals.*.mix={single: 0.8, pair: 0.2}"}
      - {label: 0.25, set: "arrivals.*.mix={single: 0.6, pair: 0.15, cart: 0.25}"}
      - {label: 0.5, set: "arrivals.*.mix={single: 0.4, pair: 0.1, cart: 0.5}"}
      - {label: 0.75, set: "arrivals.*.mix={single: 0.2, pair: 0.05, cart: 0.75}"}
      - {label: 1, set: "arrivals.*.mix={cart: 1}"}
scores: [tracking.mota, tracking.idf1, tracking.track_kind_accuracy, coherence.f1]
thresholds: {tracking.idf1: 0.9, coherence.f1: 0.7}
