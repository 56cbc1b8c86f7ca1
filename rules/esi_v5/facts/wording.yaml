# Found by phrase alone. The note model still judges whether the words are denied.
facts:
  called_severe:
    label: Described as severe
    phrases: [severe, excruciating, agonizing, agonising, agony, unbearable]
