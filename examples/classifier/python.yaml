format: 1
classifier: {command: [python3, close_pairs.py]}
