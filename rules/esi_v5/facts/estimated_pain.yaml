# A model's guess from the words of the note. It never passes for a stated score: a rule must ask for it by name.
reader: pain
facts:
  estimated_pain:
    label: Estimated pain
    type: number
    unit: out of 10
    range: [0, 10]
