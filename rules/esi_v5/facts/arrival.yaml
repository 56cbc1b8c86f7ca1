# Recorded for reports. No rule uses it: how a patient came says nothing of the level (ESI Handbook v5, Ch. 3).
reader: arrival
facts:
  arrival:
    label: Arrival
    type: choice
    choices: [ambulance, walk-in, helicopter, wheelchair]
