# A model's guess from the words of the note. It never passes for a stated score, and sets no level.
reader: pain
facts:
  estimated_pain:
    label: Estimated pain
    type: number
    unit: out of 10
    range: [0, 10]
