# Times are seconds from the crossing. A use is stated only if no other room lies between the two.
reader: tracks
facts:
  direction: {label: Direction, type: choice, choices: [entry, exit]}
  stay_s:
    label: Stay in the room
    type: number
    unit: s
    range: [0, 86400]
  other_room_s:
    label: Time to the other room that shares the use
    means: Stated when the person went from room to room, and the use was nearer to the other room's crossing.
    type: number
    unit: s
    range: [0, 86400]

  use_before_s:
    label: Dispenser use before the crossing
    type: number
    unit: s
    range: [0, 86400]
  possible_use_before_s:
    label: Possible use before the crossing
    means: A use that could be another person's, a faint one, or being in reach of a dispenser that was out of view.
    type: number
    unit: s
    range: [0, 86400]
  fault_before_s:
    label: Sensor fault before the crossing
    means: The person was where a sensor was out of order, or where the unit file does not fit.
    type: number
    unit: s
    range: [0, 86400]
  watched_before_s:
    label: Time followed before the crossing
    type: number
    unit: s
    range: [0, 86400]
  watched_fully_before:
    label: Followed from the previous crossing or the entrance
    means: The track reaches their previous crossing or the unit's entrance. Dispensers outside the unit do not count.

  use_after_s:
    label: Dispenser use after the crossing
    type: number
    unit: s
    range: [0, 86400]
  possible_use_after_s:
    label: Possible use after the crossing
    means: A use that could be another person's, a faint one, or being in reach of a dispenser that was out of view.
    type: number
    unit: s
    range: [0, 86400]
  fault_after_s:
    label: Sensor fault after the crossing
    means: The person was where a sensor was out of order, or where the unit file does not fit.
    type: number
    unit: s
    range: [0, 86400]
  watched_after_s:
    label: Time followed after the crossing
    type: number
    unit: s
    range: [0, 86400]
  watched_fully_after:
    label: Followed to the next crossing or the entrance
    means: The track reaches their next crossing or the unit's entrance. Dispensers outside the unit do not count.
