# Found by phrase alone. The note model still judges whether the words are denied.
facts:
  called_severe:
    label: Described as severe
    phrases: [severe, excruciating, agonizing, agonising, agony, unbearable]
  called_unremitting:
    label: Described as unremitting
    phrases: [unremitting, unrelenting, relentless, intractable]
  inhaled_steroids:
    label: Takes inhaled steroids
    phrases: [inhaled steroid, inhaled steroids, inhaled corticosteroid, steroid inhaler]
    lasting: yes
