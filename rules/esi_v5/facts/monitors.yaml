# What a monitor or a record system sends, and no reader finds in a note.
facts:
  inspired_oxygen:
    label: Inspired oxygen
    type: number
    unit: '%'
    range: [20, 100]
    given_by_caller: yes
