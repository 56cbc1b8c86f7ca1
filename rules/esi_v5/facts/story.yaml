# What the note model makes of the story as a whole. No list of findings is ever complete.
reader: story
facts:
  sounds_like_complaint:
    label: A complaint that no finding names
    means: The words read as a reason for the visit, though no finding fits them.
    implies: [complaint, usual_labs]
  sounds_high_risk:
    label: Chance that the story is high risk
    type: number
    range: [0, 1]
  bare_complaint:
    label: The text only names complaints
    means: It is short, and holds no number, denial, history or other detail.
